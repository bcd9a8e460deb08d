import type { PullRequestGeneratorGithub, SCMProviderGeneratorGithub } from '@windlass/model';
import { z } from 'zod';
import type { JsonApi } from '../http/json-api.ts';
import { path } from '../http/paths.ts';
import { entriesOf } from '../references.ts';
import type { Run } from '../run.ts';
import { connect, endingIn, tokenLogin } from './connection.ts';
import { githubAppToken } from './github-app.ts';
import { contentsOf, openPulls, Repository, type Dialect } from './github-like.ts';
import type { HostedRepository, PullRequest } from './host.ts';
import { LINKED_PAGES } from './paging.ts';

const GITHUB: Dialect = {
  pages: LINKED_PAGES,
  branch: z
    .object({ name: z.string(), commit: z.object({ sha: z.string() }) })
    .transform(({ name, commit }) => ({ name, sha: commit.sha })),
};

/** GitHub's cloud serves its API at the root of a host of its own. */
const baseOf = (api = 'https://api.github.com'): string =>
  /^https?:\/\/([^/]*\.)?api\./.test(api) ? api : endingIn('/api/v3', api);

async function open(
  run: Run,
  fields: SCMProviderGeneratorGithub | PullRequestGeneratorGithub,
  owner: string,
): Promise<JsonApi> {
  const app = fields.appSecretName && (await entriesOf(run, 'secret', fields.appSecretName)).labelledAs('repo-creds');
  const base = baseOf(fields.api || (app && app.optional('githubAppEnterpriseBaseUrl')?.trim()) || undefined);
  const connectAs = (authorization?: string): Promise<JsonApi> =>
    connect(run, fields, { host: 'GitHub', base, authorization });
  if (app) return connectAs(`Bearer ${await githubAppToken(app, { base, owner }, connectAs)}`);
  return connectAs(await tokenLogin(run, fields.tokenRef));
}

export async function githubRepositories(fields: SCMProviderGeneratorGithub, run: Run): Promise<HostedRepository[]> {
  const organization = path`/orgs/${fields.organization}`;
  const api = await open(run, fields, organization);
  const repositories = await api.list(`${organization}/repos`, GITHUB.pages, Repository);
  return repositories
    .filter(({ archived }) => !(archived && fields.excludeArchivedRepos))
    .map((repository) => ({
      organization: repository.owner.login,
      name: repository.name,
      id: BigInt(repository.id),
      urls: { ssh: repository.ssh_url, https: repository.clone_url },
      labels: () => Promise.resolve(repository.topics ?? []),
      ...contentsOf(api, GITHUB, repository),
    }));
}

export async function githubPulls(fields: PullRequestGeneratorGithub, run: Run): Promise<PullRequest[]> {
  const { owner, repo } = fields;
  run.interests.followPullRequests(`${owner}/${repo}`);
  return openPulls(await open(run, fields, path`/repos/${owner}/${repo}`), GITHUB, owner, repo);
}
