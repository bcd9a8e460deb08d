// The Authorization header for each kind of host.
import { unescape } from 'node:querystring';
import type { Repository } from '@windlass/model';
import { Memo } from '../sharing/memo.ts';
import type { Remote } from './remote.ts';
import { containerRegistryLogin, servicePrincipalToken, workloadIdentityToken } from './tokens/azure.ts';
import { githubAppToken } from './tokens/github-app.ts';
import { serviceAccountLogin } from './tokens/google.ts';

const TOKEN_USER = 'x-access-token';

/** Credentials that are traded for a token, in the order in which they count. */
const TRADES: readonly (readonly [keyof Repository, (remote: Remote) => Promise<string>])[] = [
  ['githubAppPrivateKey', async (remote) => basic(TOKEN_USER, await githubAppToken(remote))],
  ['gcpServiceAccountKey', async (remote) => basic(...(await serviceAccountLogin(remote)))],
  ['useAzureWorkloadIdentity', async (remote) => bearer(remote, await workloadIdentityToken(remote))],
  ['azureServicePrincipalClientSecret', async (remote) => bearer(remote, await servicePrincipalToken(remote))],
];

// Each of these tokens lasts an hour or more.
const traded = new Memo<string>({ capacity: 5000, lifetimeMs: 20 * 60_000 });

export async function gitLogin(remote: Remote): Promise<string | undefined> {
  const { repository } = remote;
  const trade = TRADES.find(([field]) => repository[field])?.[1];
  if (!trade || repository.password || repository.bearerToken) return storedLogin(remote);
  return traded.get(`git ${remote.id}`, () => trade(remote));
}

export async function registryLogin(remote: Remote, registry: URL): Promise<string | undefined> {
  if (!remote.repository.useAzureWorkloadIdentity) return storedLogin(remote);
  return traded.get(`registry ${remote.id}`, async () => basic(...(await containerRegistryLogin(remote, registry))));
}

/** The password or token in a repository's Secret, or else in its URL. */
export function storedLogin(remote: Remote): string | undefined {
  const { username, password, bearerToken } = remote.repository;
  if (password) return basic(username || TOKEN_USER, password);
  if (bearerToken) return bearer(remote, bearerToken.trim());
  const written = URL.canParse(remote.url) ? new URL(remote.url) : undefined;
  if (written?.username || written?.password) return basic(unescape(written.username), unescape(written.password));
  return username ? basic(username, '') : undefined;
}

function basic(username: string, password: string): string {
  return `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;
}

function bearer(remote: Remote, token: string): string {
  if (!/^[!-~]+$/.test(token)) throw remote.unreadable('its token holds a space, a line break or a special character');
  return `Bearer ${token}`;
}
