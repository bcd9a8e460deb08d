import { afterAll, afterEach, beforeAll, it } from '@jest/globals';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { Teardown } from '@windlass/sandbox';
import { Api } from './api.ts';
import { App } from './app.ts';
import { Cluster } from './cluster.ts';
import { startGitHost } from './git-host.ts';
import { CONTROL_NAMESPACE, kubeconfigIn, SHARED_INSTALLATION, startInstallation, stateIn } from './installation.ts';
import { runWindlass, Stack } from './windlass.ts';

/** An installation of many processes is slow to start on a busy machine. */
const START_MS = 480_000;

/**
 * Returns an `it` whose tests are handed fixtures; `it.each(rows)` hands over the row as well. With no argument they
 * run on the installation that the whole run shares, and must leave its settings and processes alone. With the options
 * of `startInstallation`, even `{}`, the enclosing file or `describe` gets one of its own.
 */
export function endToEnd(options = undefined) {
  return endToEndOn(async (teardown) => ({
    dir: options ? teardown.add(await startInstallation(options)).dir : process.env[SHARED_INSTALLATION],
    rootPath: options?.params?.['server.rootpath'],
  }));
}

/** The same on the installation in the `dir` that `start` resolves to. Its other fields join the fixtures. */
export function endToEndOn(start) {
  const [teardown, ofTest] = [new Teardown(), new Teardown()];
  let site, extras;
  beforeAll(async () => {
    const { dir, rootPath, ...rest } = await start(teardown);
    site = await connect(dir, teardown, rootPath);
    extras = { ...rest, afterwards: (stop) => void ofTest.add({ stop }) };
  }, START_MS);
  afterEach(() => ofTest.stop());
  afterAll(() => teardown.stop());

  const run = async (body, ...row) => void (await body({ ...(await fixturesOn(site)), ...extras }, ...row));
  const test = (title, body, timeoutMs = undefined) => it(title, () => run(body), timeoutMs);
  test.each = (rows) => (title, body) => it.each(rows)(title, (...row) => run(body, ...row));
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
