import { z } from 'zod';
import { httpUrl } from '../connection.ts';
import { send, type Reply } from '../http.ts';
import type { Remote } from '../remote.ts';
import type { SigningKey } from './assertion.ts';

/** `field` is where in the repository's Secret the key came from. */
export function keyIn(remote: Remote, field: string, pem: string): SigningKey {
  return { pem, unusable: () => remote.unreadable(`${field} does not hold an RSA private key in PEM`) };
}

export function postForm(remote: Remote, url: string, form: Record<string, string>): Promise<Reply> {
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  return send(remote, { url: httpUrl(url), body: new URLSearchParams(form).toString(), headers, isForeign: true });
}

export async function accessToken(remote: Remote, url: string, form: Record<string, string>): Promise<string> {
  return (await (await postForm(remote, url, form)).json(z.object({ access_token: z.string() }))).access_token;
}
