import { beforeAll, describe, expect, it } from '@jest/globals';
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { eventually } from '@windlass/sandbox/testing';
import {
  basicHeader,
  chartFiles,
  ChartHost,
  GitHost,
  NO_TRUST,
  serve,
  sshKey,
  startSshHost,
  TestRepository,
  useCleanUp,
} from '@windlass/sources/testing';
import { script, Site } from '../testing/site.ts';

useCleanUp();

const generate = { command: ['sh', 'generate.sh'] };
const account = (username) => ({ username, password: randomUUID() });
const accessOf = (repositories, templates = []) => ({ repositories, templates, sourceRepos: ['*'] });
const LOGIN = account('reader');

const CHALLENGE = { status: 401, headers: { 'www-authenticate': 'Basic realm="git"' } };

/** Git offers a password only to a host that asks for one. */
async function hostWith(login) {
  const intercept = ({ headers }) => (headers.authorization === basicHeader(login) ? undefined : CHALLENGE);
  return Object.assign(await GitHost.start(), { intercept });
}

let site, open, closed;
beforeAll(async () => {
  [site, open, closed] = await Promise.all([
    Site.start({ project: { generate, provideProjectCreds: true }, source: { generate, provideGitCreds: true } }),
    GitHost.start(),
    hostWith(LOGIN),
  ]);
});

/** What a script shows when the plugin with provideProjectCreds runs it. */
const inProject = (text, projectAccess, { files, ...more } = {}) =>
  site.shown(open.create({ 'generate.sh': script(text), ...files }), { plugin: 'project', projectAccess, ...more });

describe('provideProjectCreds', () => {
  it("needs the project's credentials, and keeps no result across a change of them", async () => {
    const url = `${closed.url}/library.git`;
    const repo = open.create({ 'generate.sh': script(`show "$("$WINDLASS_CREDENTIAL" ${url} || echo $?)"`) });
    const shown = (projectAccess) => site.shown(repo, { plugin: 'project', projectAccess });
    await expect(shown(undefined)).rejects.toMatchObject({ reason: 'ProjectAccessNeeded' });
    expect(JSON.parse(await shown(accessOf([{ repo: url, ...LOGIN }])))).toEqual(LOGIN);
    expect(await shown(accessOf([]))).toBe('1');
  });

  it('answers from a template only within it, and only for a permitted source', async () => {
    const paths = ['team/a.git', 'team/denied.git', 'team-two/a.git', 'team/../a.git'];
    const text = `show "$(for path in ${paths.join(' ')}; do "$WINDLASS_CREDENTIAL" ${closed.url}/$path > /dev/null && echo yes || echo no; done)"`;
    const access = {
      ...accessOf([], [{ url: `${closed.url}/team`, ...LOGIN }]),
      sourceRepos: ['**', '!**/denied.git'],
    };
    expect((await inProject(text, access)).split('\n')).toEqual(['yes', 'no', 'no', 'no']);
  });

  it('lets git clone over HTTP, but gives nothing to the host that a redirect names', async () => {
    const library = closed.create({ 'v.txt': 'cloned' });
    const other = await serve(() => CHALLENGE);
    const moved = await serve(({ url }) => ({ status: 302, headers: { location: other.url + url } }));
    const text = `git clone -q ${library.url} library; git ls-remote ${moved.url}/a.git || show "$(cat library/v.txt)"`;
    const access = accessOf([library.url, `${moved.url}/a.git`].map((repo) => ({ repo, ...LOGIN })));
    expect(await inProject(text, access)).toBe('cloned');
    expect(new Set(other.requests.map(({ headers }) => headers.authorization))).toEqual(new Set([undefined]));
  });

  it('lets git clone over SSH, from a known host only', async () => {
    const [key, library] = [sshKey(), new TestRepository()];
    library.commit({ 'v.txt': 'over ssh' });
    const host = await startSshHost(key);
    const clone = (sshKnownHosts) =>
      inProject(
        `git clone -q ${host.urlOf(library)} library; show "$(cat library/v.txt)"`,
        accessOf([{ repo: host.urlOf(library), sshPrivateKey: key.pem }]),
        { trust: { ...NO_TRUST, sshKnownHosts } },
      );
    expect(await clone(host.knownHostsWith())).toBe('over ssh');
    await expect(clone(host.knownHostsWith(sshKey()))).rejects.toThrow('Host key verification failed');
  });

  it.each([
    ['its URL', (charts) => charts.url],
    ['its name', () => '@private'],
  ])('lets Helm fetch a dependency from a repository given by %s', async (_, addressOf) => {
    const charts = await ChartHost.start({ login: LOGIN });
    await charts.publish({ name: 'db' });
    const chart = chartFiles({ dependencies: [{ name: 'db', version: '1.0.0', repository: addressOf(charts) }] });
    const files = { 'charts/web/Chart.yaml': chart['Chart.yaml'] };
    // The second time there is a lock file.
    const text = 'for n in 1 2; do helm dependency build charts/web >&2; done; show "$(ls charts/web/charts)"';
    const access = accessOf([{ repo: charts.url, name: 'private', type: 'helm', ...LOGIN }]);
    expect(await inProject(text, access, { files })).toBe('db-1.0.0.tgz');
  });

  it('logs Helm in to the registry of a dependency', async () => {
    const { host } = await serve(() => undefined);
    const dependencies = [{ name: 'db', version: '1.0.0', repository: `oci://${host}/charts` }];
    const access = accessOf([{ repo: `${host}/charts`, type: 'helm', enableOCI: true, ...LOGIN }]);
    const text = 'helm dependency list >&2; show "$(cat "$HELM_REGISTRY_CONFIG")"';
    expect(JSON.parse(await inProject(text, access, { files: chartFiles({ dependencies }) }))).toEqual({
      auths: { [host]: { auth: btoa(`${LOGIN.username}:${LOGIN.password}`) } },
    });
  });

  it('ends with the run, and is logged without the password', async () => {
    const url = `${closed.url}/logged.git`;
    const text = `"$WINDLASS_CREDENTIAL" ${url} > /dev/null; show "$WINDLASS_CREDENTIAL $WINDLASS_CREDENTIAL_DESK"`;
    const [tool, desk] = (await inProject(text, accessOf([{ repo: url, ...LOGIN }]))).split(' ');
    const late = promisify(execFile)(tool, [url], { env: { WINDLASS_CREDENTIAL_DESK: desk } });
    await expect(late).rejects.toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('the run has ended'),
    });

    const entries = () =>
      site.processes
        .get('repo-server')
        .log.trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    const entry = { plugin: 'project', app: 'shop', project: 'team', url, given: true };
    await eventually(() => expect(entries()).toContainEqual(expect.objectContaining(entry)));
    for (const { log } of site.processes.values()) expect(log).not.toContain(LOGIN.password);
  });

  it('hides what it gave in the message of a command that fails', async () => {
    const url = `${closed.url}/printed.git`;
    const failing = inProject(`"$WINDLASS_CREDENTIAL" ${url} >&2; exit 1`, accessOf([{ repo: url, ...LOGIN }]));
    const { message } = await failing.catch((error) => error);
    expect(message).toContain('"username":"reader"');
    expect(message).not.toContain(LOGIN.password);
  });
});

describe('provideGitCreds', () => {
  it("gives git the source's credentials wherever they are declared, and no others", async () => {
    const strangerLogin = account('stranger');
    const stranger = (await hostWith(strangerLogin)).create({ a: '' });
    const [sibling, undeclared] = [closed.create({ a: '' }), closed.create({ a: '' }, 'elsewhere/a.git')];
    const urls = ['"$ARGOCD_APP_SOURCE_REPO_URL"', sibling.url, undeclared.url, stranger.url];
    const text = `show "$(for url in ${urls.join(' ')}; do git ls-remote $url > /dev/null && echo yes || echo no; done)$WINDLASS_CREDENTIAL"`;
    const projectAccess = accessOf(
      [{ repo: stranger.url, ...strangerLogin }],
      [{ url: `${closed.url}/team`, ...LOGIN }],
    );
    const repo = closed.create({ 'generate.sh': script(text) });
    expect(await site.shown(repo, { plugin: 'source', repository: LOGIN, projectAccess })).toBe('yes\nyes\nno\nno');
  });
});
