import { afterAll, beforeAll, it } from '@jest/globals';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { Teardown } from '@windlass/sandbox';
import { Api } from './api.ts';
import { App } from './app.ts';
import { Cluster } from './cluster.ts';
import { startGitHost } from './git-host.ts';
import { CONTROL_NAMESPACE, kubeconfigIn, SHARED_INSTALLATION, startInstallation, stateIn } from './installation.ts';
import { runWindlass, Stack } from './windlass.ts';

/**
 * Returns an `it` whose tests are handed fixtures; `it.each(rows)` hands over the row as well. With no argument they
 * run on the installation that the whole run shares, and must leave its settings and processes alone. With the options
 * of `startInstallation`, even `{}`, the enclosing file or `describe` gets one of its own.
 */
export function endToEnd(options = undefined) {
  const teardown = new Teardown();
  let site;
  beforeAll(async () => {
    const dir = options ? teardown.add(await startInstallation(options)).dir : process.env[SHARED_INSTALLATION];
    site = await connect(dir, teardown, options?.params?.['server.rootpath']);
  });
  afterAll(() => teardown.stop());

  const test = (title, body) => it(title, async () => void (await body(await fixturesOn(site))));
  test.each = (rows) => (title, body) =>
    it.each(rows)(title, async (...row) => void (await body(await fixturesOn(site), ...row)));
  return test;
}

async function connect(dir, teardown, rootPath = '') {
  const stack = new Stack(stateIn(dir));
  const control = new Cluster(kubeconfigIn(dir), CONTROL_NAMESPACE);
  teardown.add({ stop: () => control.close() });
  const password = atob((await control.get('Secret', 'argocd-initial-admin-secret')).data.password);
  const api = await new Api(stack.read().server + rootPath).login('admin', password);
  return { dir, stack, control, password, api, gitHost: teardown.add(await startGitHost()) };
}

async function fixturesOn({ dir, stack, control, password, api, gitHost }) {
  const name = `test-${randomBytes(4).toString('hex')}`;
  const [repo] = await Promise.all([gitHost.create(name), control.createNamespace(name)]);
  const defaults = { repoURL: repo.url, namespace: name };
  const session = {
    PATH: process.env.PATH,
    HOME: join(dir, 'homes', name),
    ARGOCD_SERVER: new URL(api.url).host,
    ARGOCD_AUTH_TOKEN: api.token,
    ARGOCD_OPTS: '--insecure',
  };
  return {
    /** The test's own: the name of its namespace, its app and its repository. */
    name,
    /** Empty until the test commits. */
    repo,
    /** Deploys the root of `repo` to the test's namespace, once created. */
    app: new App(name, control, api, defaults),
    /** With the test's namespace in view. */
    cluster: control.in(name),
    /** The same cluster, with the control-plane namespace in view. */
    control,
    /** Logged in as admin, whose password this is. */
    api,
    password,
    stack,
    /** Runs `windlass` as admin, in a home of its own. */
    cli: (args, { env, ...options } = {}) => runWindlass(args, { env: { ...session, ...env }, ...options }),
    anotherRepo: (suffix) => gitHost.create(`${name}-${suffix}`),
    anotherApp: (suffix) => new App(`${name}-${suffix}`, control, api, defaults),
  };
}
