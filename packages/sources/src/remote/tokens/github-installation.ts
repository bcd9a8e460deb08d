import { z } from 'zod';
import { assertion, type SigningKey } from './assertion.ts';

export interface GithubApp {
  id: string;
  key: SigningKey;
  /** If absent, it is looked up at `owner`. */
  installationId?: string;
  /** The path of a repository or an organization, such as `/repos/acme/shop`. */
  owner: string;
}

/** GitHub's API, through the caller's own client, with its proxy, certificates and failures. */
export interface GithubApi {
  get<T>(path: string, reply: z.ZodType<T>): Promise<T>;
  post<T>(path: string, body: object, reply: z.ZodType<T>): Promise<T>;
}

/** Trades a GitHub App's key for a token of its installation. */
export async function installationToken(
  { id, key, installationId, owner }: GithubApp,
  connectAs: (authorization: string) => GithubApi | Promise<GithubApi>,
): Promise<string> {
  const api = await connectAs(`Bearer ${assertion(key, { iss: id })}`);
  const installation = installationId || (await api.get(`${owner}/installation`, z.object({ id: z.int() }))).id;
  const tokens = `/app/installations/${encodeURIComponent(installation)}/access_tokens`;
  return (await api.post(tokens, {}, z.object({ token: z.string() }))).token;
}
