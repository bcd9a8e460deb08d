import { createHash } from 'node:crypto';
import { installationToken } from '@windlass/sources';
import { LRUCache } from 'lru-cache';
import { InvalidGenerator } from '../failures.ts';
import type { JsonApi } from '../http/json-api.ts';
import type { Entries } from '../references.ts';

/** GitHub's tokens last an hour. */
const tokens = new LRUCache<string, string>({ max: 100, ttl: 45 * 60_000 });

/** A token of the GitHub App that a Secret names, kept for as long as it is good. */
export async function githubAppToken(
  secret: Entries,
  { base, owner }: { base: string; owner: string },
  connectAs: (authorization: string) => Promise<JsonApi>,
): Promise<string> {
  const key = createHash('sha256')
    .update(JSON.stringify([base, owner, secret.object.data]))
    .digest('base64');
  const known = tokens.get(key);
  if (known) return known;
  const unusable = (): Error =>
    new InvalidGenerator(`githubAppPrivateKey of Secret ${secret.object.metadata.name} is not an RSA key in PEM`);
  const app = {
    key: { pem: secret.required('githubAppPrivateKey'), unusable },
    id: secret.required('githubAppID').trim(),
    installationId: secret.optional('githubAppInstallationID')?.trim(),
    owner,
  };
  const token = await installationToken(app, connectAs);
  tokens.set(key, token);
  return token;
}
