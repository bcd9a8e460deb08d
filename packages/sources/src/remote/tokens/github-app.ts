import { repositoryIdentity } from '@windlass/model';
import { httpUrl, urlBelow } from '../connection.ts';
import { send, type Reply } from '../http.ts';
import type { Remote } from '../remote.ts';
import { installationToken, type GithubApi } from './github-installation.ts';
import { keyIn } from './oauth.ts';

/** A token of the GitHub App that a repository's Secret names. */
export function githubAppToken(remote: Remote): Promise<string> {
  const { githubAppID, githubAppInstallationID, githubAppPrivateKey = '' } = remote.repository;
  const app = {
    id: String(githubAppID),
    key: keyIn(remote, 'githubAppPrivateKey', githubAppPrivateKey),
    installationId: githubAppInstallationID ? String(githubAppInstallationID) : undefined,
    owner: `/repos/${repositoryIdentity(remote.url).split('/').slice(-2).join('/')}`,
  };
  return installationToken(app, (authorization) => apiOf(remote, authorization));
}

function apiOf(remote: Remote, authorization: string): GithubApi {
  const base = httpUrl(remote.repository.githubAppEnterpriseBaseUrl || 'https://api.github.com');
  const headers = { authorization, accept: 'application/vnd.github+json' };
  const call = (path: string, body?: string): Promise<Reply> =>
    send(remote, { url: urlBelow(base, path.slice(1)), headers, body });
  return {
    get: async (path, reply) => (await call(path)).json(reply),
    post: async (path, body, reply) => (await call(path, JSON.stringify(body))).json(reply),
  };
}
