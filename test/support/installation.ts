import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startControlPlane, Teardown } from '@windlass/sandbox';
import { Cluster } from './cluster.ts';
import { configMap } from './objects.ts';
import { startUpWith } from './windlass.ts';

export const CONTROL_NAMESPACE = 'argocd';

/** The variable that tells test files the folder of the installation that the whole run shares. */
export const SHARED_INSTALLATION = 'WINDLASS_TEST_INSTALLATION';

export const kubeconfigIn = (dir) => join(dir, 'cluster', 'kubeconfig');
export const stateIn = (dir) => join(dir, 'state');

/**
 * Starts a control plane, and `windlass up` on it. `settings` and `params` are the data of argocd-cm and
 * argocd-cmd-params-cm, `flags` and `env` go to `up`, and `controlPlane` to `startControlPlane`.
 * With KEEP_LOGS set, its folder stays after the stop.
 */
export async function startInstallation(options = {}) {
  const { settings, params, flags = [], env, workloads = true, controlPlane } = options;
  const dir = await mkdtemp(join(tmpdir(), 'windlass-test-'));
  const teardown = new Teardown();
  teardown.add({ stop: () => (process.env.KEEP_LOGS ? console.log(`Logs: ${dir}`) : rm(dir, { recursive: true })) });
  try {
    const { kubeconfig } = teardown.add(
      await startControlPlane({ dir: join(dir, 'cluster'), workloads, ...controlPlane }),
    );
    await configure(kubeconfig, { 'argocd-cm': settings, 'argocd-cmd-params-cm': params });
    const up = teardown.add(await startUpWith(env, stateIn(dir), '--kubeconfig', kubeconfig, '--no-demo', ...flags));
    return { dir, up, stop: () => teardown.stop() };
  } catch (error) {
    await teardown.stop();
    throw error;
  }
}

async function configure(kubeconfig, configMaps) {
  const cluster = new Cluster(kubeconfig, CONTROL_NAMESPACE);
  try {
    await cluster.createNamespace(CONTROL_NAMESPACE);
    for (const [name, data] of Object.entries(configMaps)) {
      if (data) await cluster.create(configMap(name, data, { labels: { 'app.kubernetes.io/part-of': 'argocd' } }));
    }
  } finally {
    cluster.close();
  }
}
