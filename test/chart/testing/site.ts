import { afterAll, beforeAll } from '@jest/globals';
import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parseManifests } from '@windlass/manifest';
import { kubeconfigFor, readAuditLog, startControlPlane, Teardown, writePrivateFile } from '@windlass/sandbox';
import { Cluster } from '../../support/index.ts';

export const CHART = 'deploy/chart';

/** Runs a program away from the developer's own settings, and resolves to its output. */
async function run(program, args, { input = '', ...env }) {
  const running = promisify(execFile)(program, args, { env: { PATH: process.env.PATH, ...env } });
  running.child.stdin.end(input);
  return (await running).stdout;
}

/** The objects of the chart, rendered with no cluster at hand. */
export async function render(values = {}, { name = 'cd', chart = CHART, flags = [] } = {}) {
  const args = ['template', name, chart, '--namespace', 'delivery', ...flags, '--values', '-'];
  return parseManifests(await run('helm', args, { input: JSON.stringify(values) }), 'the chart');
}

/** A real API server, with an audit log and no controllers, for the tests of the enclosing file. */
export class Site {
  readonly teardown = new Teardown();
  dir;
  cluster;
  #plane;

  constructor() {
    beforeAll(async () => {
      this.dir = await mkdtemp(join(tmpdir(), 'chart-'));
      this.teardown.add({ stop: () => rm(this.dir, { recursive: true }) });
      this.#plane = this.teardown.add(await startControlPlane({ dir: this.dir, workloads: false, audit: true }));
      this.cluster = new Cluster(this.#plane.kubeconfig);
      this.teardown.add({ stop: () => this.cluster.close() });
    });
    afterAll(() => this.teardown.stop());
  }

  /** As the administrator, unless another kubeconfig is given. */
  run(program, args, { input = '', kubeconfig = this.cluster.kubeconfig } = {}) {
    return run(program, args, { input, HOME: this.dir, KUBECONFIG: kubeconfig });
  }

  helm(args, values = {}, options = {}) {
    return this.run('helm', [...args, '--values', '-'], { input: JSON.stringify(values), ...options });
  }

  /** The path of a kubeconfig that holds a token of that ServiceAccount. */
  async kubeconfigOf(namespace, account) {
    const path = `/api/v1/namespaces/${namespace}/serviceaccounts/${account}/token`;
    const { status } = await this.cluster.client.request({ method: 'POST', path, body: { spec: {} } });
    const file = join(this.dir, `${namespace}.${account}.kubeconfig`);
    return writePrivateFile(file, kubeconfigFor({ ...this.#plane, token: status.token }));
  }

  /** What the ServiceAccounts of a namespace have asked of the API server. */
  async requestsFrom(namespace) {
    const prefix = `system:serviceaccount:${namespace}:`;
    return (await readAuditLog(this.dir))
      .filter(({ user }) => user.username?.startsWith(prefix))
      .map(({ user, verb, requestURI, responseStatus }) => ({
        account: user.username.slice(prefix.length),
        request: `${verb} ${requestURI.replace(/\?.*/, '')}`,
        isRefused: [401, 403].includes(responseStatus?.code),
      }));
  }
}
