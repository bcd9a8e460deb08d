import { parseJsonIfValid } from '@windlass/manifest';
import { z } from 'zod';
import type { Remote } from '../remote.ts';
import { assertion } from './assertion.ts';
import { accessToken, keyIn } from './oauth.ts';

const ServiceAccountKey = z.object({
  client_email: z.string(),
  private_key: z.string(),
  token_uri: z.string().default('https://oauth2.googleapis.com/token'),
});

/** Trades a service account's key for the user name and password that Google's Git hosts take. */
export async function serviceAccountLogin(remote: Remote): Promise<[username: string, password: string]> {
  const { data } = ServiceAccountKey.safeParse(parseJsonIfValid(remote.repository.gcpServiceAccountKey ?? ''));
  if (!data) throw remote.unreadable('gcpServiceAccountKey is not the JSON key of a service account');
  const claims = {
    iss: data.client_email,
    aud: data.token_uri,
    scope: 'https://www.googleapis.com/auth/cloud-platform',
  };
  const token = await accessToken(remote, data.token_uri, {
    grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer',
    assertion: assertion(keyIn(remote, 'gcpServiceAccountKey', data.private_key), claims),
  });
  return [data.client_email, token];
}
