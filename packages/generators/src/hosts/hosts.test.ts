import { generateKeyPairSync } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import { selfSignedCertificate } from '@windlass/certificates';
import { jwtVerify } from 'jose';
import { Interests } from '../index.ts';
import { generate, secret, TOKEN, tokenRef } from '../testing/generate.ts';
import { mockHost } from '../testing/mock-host.ts';

const SHA = '0123456789abcdef';
const basic = (user) => `Basic ${btoa(`${user}:${TOKEN}`)}`;

// Each gives its one item on the second page.
const linked = (item) => (query) =>
  query.page === '2'
    ? { body: [item] }
    : { body: [], headers: { link: '<https://elsewhere.example.com/x?page=2>; rel="next"' } };
const started =
  (item) =>
  ({ start }) => ({
    body: start === '7' ? { values: [item], isLastPage: true } : { values: [], isLastPage: false, nextPageStart: 7 },
  });
const pointed =
  (item) =>
  ({ page }) => ({
    body: page === 'b' ? { values: [item] } : { values: [], next: 'https://elsewhere.example.com/x?page=b' },
  });
const continued =
  (item) =>
  ({ continuationToken }) =>
    continuationToken === 'c'
      ? { body: { value: [item] } }
      : { body: { value: [] }, headers: { 'x-ms-continuationtoken': 'c' } };

const links = (https) => ({
  clone: [
    { name: https, href: 'https-url' },
    { name: 'ssh', href: 'ssh-url' },
  ],
});

const REPOSITORIES = {
  github: {
    fields: { organization: 'shop', tokenRef },
    authorization: `Bearer ${TOKEN}`,
    routes: {
      '/api/v3/orgs/shop/repos': linked({
        id: 1,
        name: 'web',
        owner: { login: 'shop' },
        default_branch: 'main',
        ssh_url: 'ssh-url',
        clone_url: 'https-url',
        html_url: '',
      }),
      '/api/v3/repos/shop/web/branches': linked({ name: 'main', commit: { sha: SHA } }),
      '/api/v3/repos/shop/web/branches/main': { name: 'main', commit: { sha: SHA } },
      '/api/v3/repos/shop/web/contents/k8s/base': [],
    },
  },
  gitlab: {
    fields: { group: 'top/shop', tokenRef },
    authorization: `Bearer ${TOKEN}`,
    routes: {
      '/api/v4/groups/top%2Fshop/projects': linked({
        id: 1,
        path: 'web',
        namespace: { full_path: 'shop' },
        default_branch: 'main',
        ssh_url_to_repo: 'ssh-url',
        http_url_to_repo: 'https-url',
      }),
      '/api/v4/projects/1/repository/branches': linked({ name: 'main', commit: { id: SHA } }),
      '/api/v4/projects/1/repository/branches/main': { name: 'main', commit: { id: SHA } },
      '/api/v4/projects/1/repository/tree': ({ path }) => ({ body: path === 'k8s/base' ? [{}] : [] }),
    },
  },
  bitbucketServer: {
    fields: { project: 'shop', basicAuth: { username: 'robot', passwordRef: tokenRef } },
    authorization: basic('robot'),
    routes: {
      '/rest/api/1.0/projects/shop/repos': started({
        id: 1,
        slug: 'web',
        name: 'web',
        project: { key: 'shop' },
        links: links('http'),
      }),
      '/rest/api/1.0/projects/shop/repos/web/branches': started({
        displayId: 'main',
        latestCommit: SHA,
        isDefault: true,
      }),
      '/rest/api/1.0/projects/shop/repos/web/browse/k8s/base': { type: 'DIRECTORY' },
    },
  },
  bitbucket: {
    fields: { owner: 'shop', user: 'robot', appPasswordRef: tokenRef },
    authorization: basic('robot'),
    routes: {
      '/repositories/shop': pointed({ uuid: '{1}', slug: 'web', mainbranch: { name: 'main' }, links: links('https') }),
      '/repositories/shop/web/refs/branches': pointed({ name: 'main', target: { hash: SHA } }),
      '/repositories/shop/web/refs/branches/main': { name: 'main', target: { hash: SHA } },
      [`/repositories/shop/web/src/${SHA}/k8s/base`]: { type: 'commit_directory' },
    },
  },
  azureDevOps: {
    fields: { organization: 'shop', teamProject: 'My Store', accessTokenRef: tokenRef },
    authorization: basic(''),
    routes: {
      '/shop/My%20Store/_apis/git/repositories': continued({
        id: 'u',
        name: 'web',
        remoteUrl: 'https-url',
        defaultBranch: 'refs/heads/main',
      }),
      '/shop/My%20Store/_apis/git/repositories/u/refs': continued({ name: 'refs/heads/main', objectId: SHA }),
      '/shop/My%20Store/_apis/git/repositories/u/items': ({ path }) => ({ status: path === 'k8s/base' ? 200 : 404 }),
    },
  },
};

describe.each(Object.entries(REPOSITORIES))('repositories on %s', (name, { fields, authorization, routes }) => {
  it.each([false, true])('come from every page, and are filtered by path (allBranches: %s)', async (allBranches) => {
    const { api, requests } = await mockHost(routes);
    const scm = (filter) =>
      generate({ scmProvider: { [name]: { api, allBranches, ...fields }, cloneProtocol: 'https', filters: [filter] } });
    expect(await scm({ pathsExist: ['k8s/base/'], pathsDoNotExist: ['skip'] })).toMatchObject([
      { organization: 'shop', repository: 'web', url: 'https-url', branch: 'main', sha: SHA, short_sha: '01234567' },
    ]);
    expect(await scm({ pathsExist: ['skip'] })).toEqual([]);
    expect(new Set(requests.map(({ headers }) => headers.authorization))).toEqual(new Set([authorization]));
  });
});

const GITHUB_PULL = {
  number: 7,
  title: 'T',
  user: { login: 'ann' },
  head: { ref: 'Fix_Größe&co', sha: SHA },
  base: { ref: 'main' },
};
const GITHUB_PULLS = '/api/v3/repos/shop/web/pulls';
const AZURE_PULL = {
  pullRequestId: 7,
  title: 'T',
  createdBy: { uniqueName: 'ann@example.com' },
  sourceRefName: 'refs/heads/Fix_Größe&co',
  targetRefName: 'refs/heads/main',
  lastMergeSourceCommit: { commitId: SHA },
};

describe.each([
  ['github', { owner: 'shop', repo: 'web' }, GITHUB_PULLS, linked(GITHUB_PULL), 'git@example.com:Shop/web.git'],
  [
    'gitlab',
    { project: 'shop/web' },
    '/api/v4/projects/shop%2Fweb/merge_requests',
    linked({
      iid: 7,
      title: 'T',
      author: { username: 'ann' },
      labels: [],
      source_branch: 'Fix_Größe&co',
      target_branch: 'main',
      sha: SHA,
    }),
    'https://example.com/shop/web',
  ],
  [
    'bitbucketServer',
    { project: 'shop', repo: 'web' },
    '/rest/api/1.0/projects/shop/repos/web/pull-requests',
    started({
      id: 7,
      title: 'T',
      author: { user: { name: 'ann' } },
      fromRef: { displayId: 'Fix_Größe&co', latestCommit: SHA },
      toRef: { displayId: 'main' },
    }),
    'https://example.com/scm/shop/web.git',
  ],
  [
    'bitbucket',
    { owner: 'shop', repo: 'web' },
    '/repositories/shop/web/pullrequests',
    pointed({
      id: 7,
      title: 'T',
      author: { nickname: 'ann' },
      source: { branch: { name: 'Fix_Größe&co' }, commit: { hash: SHA } },
      destination: { branch: { name: 'main' } },
    }),
    'https://example.com/shop/web',
  ],
  [
    'azuredevops',
    { organization: 'shop', project: 'p', repo: 'web' },
    '/shop/p/_apis/git/repositories/web/pullrequests',
    ({ $skip }) => ({ body: { value: $skip ? [] : [AZURE_PULL] } }),
    'https://example.com/shop/p/_git/web',
  ],
])('pull requests on %s', (name, fields, path, route, url) => {
  const pulls = (api, options) =>
    generate({ pullRequest: { [name]: { api, ...fields }, continueOnRepoNotFoundError: true } }, options);

  it('come from every page, and news of their repository concerns the set', async () => {
    const interests = new Interests();
    expect(await pulls((await mockHost({ [path]: route })).api, { interests })).toMatchObject([
      {
        number: '7',
        title: 'T',
        author: 'ann',
        branch_slug: 'fix-grosseandco',
        target_branch: 'main',
        head_short_sha_7: '0123456',
      },
    ]);
    expect([url, 'https://example.com/myshop/web'].map((one) => interests.concernsPullRequest([one]))).toEqual([
      true,
      false,
    ]);
  });

  it.each([
    { status: 500 },
    { status: 403 },
    { status: 404 },
    { body: `<html>${TOKEN}` },
    { body: { message: TOKEN } },
  ])('fail, without quoting the host, if the second page is %j', async (fault) => {
    const { api, requests } = await mockHost({ [path]: (query) => (requests.length > 1 ? fault : route(query)) });
    const error = await pulls(api).catch((failure) => failure);
    expect(error).toMatchObject({
      reason: 'ApplicationGenerationFromParamsError',
      message: expect.not.stringContaining(TOKEN),
    });
  });
});

describe('a code host', () => {
  const pulls = (api, options = {}, fields = {}) =>
    generate({ pullRequest: { github: { api, owner: 'shop', repo: 'web', tokenRef, ...fields } } }, options);

  it('is asked again after a short rate limit, and left alone during a long one', async () => {
    const short = await mockHost({
      [GITHUB_PULLS]: () =>
        short.requests.length === 1 ? { status: 429, headers: { 'retry-after': '0' } } : { body: [] },
    });
    expect(await pulls(short.api)).toEqual([]);
    const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': Math.ceil(Date.now() / 1000) + 900 };
    const long = await mockHost({ [GITHUB_PULLS]: () => ({ status: 403, headers }) });
    expect((await pulls(long.api).catch((error) => error)).retryAfterMs).toBeGreaterThan(600_000);
    expect(long.requests).toHaveLength(1);
  });

  it('is asked whether its last answer holds, for the same token only', async () => {
    const route = (_query, { headers }) =>
      headers['if-none-match'] ? { status: 304 } : { body: [GITHUB_PULL], headers: { etag: 'e' } };
    const { api, requests } = await mockHost({ [GITHUB_PULLS]: route });
    for (const options of [{}, {}, { uncached: true }, { objects: [secret('login', { token: 'other' })] }]) {
      expect(await pulls(api, options)).toHaveLength(1);
    }
    expect(requests.map(({ headers }) => headers['if-none-match'])).toEqual([undefined, 'e', undefined, undefined]);
  });

  it('cannot pass the token on by a redirect', async () => {
    const other = await mockHost({ '/moved': [] });
    await pulls(
      (await mockHost({ [GITHUB_PULLS]: () => ({ status: 302, headers: { location: `${other.api}/moved` } }) })).api,
    );
    expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  });

  it.each([
    [{ codeHostsEnabled: false }, {}, 'enable.scm.providers'],
    [{ allowedCodeHosts: ['https://git.example.com'] }, {}, 'allowed.scm.providers'],
    [{ requiresTokenLabel: true }, {}, 'scm-creds'],
    [{}, { appSecretName: 'login' }, 'repo-creds'],
    [{}, { repo: '..' }, 'not a name'],
  ])('gets no request under %j %j', async (settings, fields, cause) => {
    const { api, requests } = await mockHost({});
    await expect(pulls(api, { settings }, fields)).rejects.toThrow(cause);
    expect(requests).toEqual([]);
  });

  it('can be kept for the sets of the control-plane namespace', async () => {
    const { api, requests } = await mockHost({ [GITHUB_PULLS]: () => ({ body: [] }) });
    const settings = { codeHostsInOtherNamespaces: false };
    await expect(pulls(api, { settings, namespace: 'team' })).rejects.toThrow('only sets in argocd');
    expect(requests).toEqual([]);
    expect(await pulls(api, { settings })).toEqual([]);
  });

  it('needs a certificate that is trusted', async () => {
    const certificate = await selfSignedCertificate({ hosts: ['127.0.0.1'] });
    const { api } = await mockHost({ '/api/v4/projects/1/merge_requests': [] }, certificate);
    const objects = [{ kind: 'ConfigMap', metadata: { name: 'ca' }, data: { pem: certificate.cert } }];
    const ask = (fields) => generate({ pullRequest: { gitlab: { api, project: '1', ...fields } } }, { objects });
    await expect(ask({})).rejects.toThrow('certificate');
    expect([await ask({ insecure: true }), await ask({ caRef: { configMapName: 'ca', key: 'pem' } })]).toEqual([
      [],
      [],
    ]);
  });

  it("is called with a GitHub App's token, which is kept", async () => {
    const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const keys = { githubAppID: '12', githubAppPrivateKey: privateKey.export({ type: 'pkcs1', format: 'pem' }) };
    const objects = [secret('app', keys, { 'argocd.argoproj.io/secret-type': 'repo-creds' })];
    const { api, requests } = await mockHost({
      '/api/v3/repos/shop/web/installation': { id: 34 },
      '/api/v3/app/installations/34/access_tokens': { token: 'minted' },
      [GITHUB_PULLS]: [],
    });
    const pass = () => pulls(api, { objects }, { appSecretName: 'app' });
    await pass().then(pass);
    const [, proof, ...later] = requests.map(({ headers }) => headers.authorization.replace('Bearer ', ''));
    expect([(await jwtVerify(proof, publicKey)).payload.iss, ...later]).toEqual(['12', 'minted', 'minted']);
  });
});

it.each([
  [[{ repositoryMatch: 'cart' }, { repositoryMatch: 'web' }], 1],
  [[{ repositoryMatch: 'web', labelMatch: '.' }], 0],
  [[{ repositoryMatch: 'cart' }, { branchMatch: 'main' }], 0],
  [[{ repositoryMatch: 'web' }, { branchMatch: 'next' }, { pathsExist: ['k8s/base'] }], 1],
  [[{ repositoryMatch: 'cart', branchMatch: 'main' }], 0],
])('the repository filters %j, in their two groups, leave %d', async (filters, count) => {
  const { fields, routes } = REPOSITORIES.github;
  const { api } = await mockHost(routes);
  expect(await generate({ scmProvider: { github: { api, ...fields }, filters } })).toHaveLength(count);
});
