// The installation that is measured, with a repository that it can read.
import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { addProgramsToPath } from '@windlass/sandbox/testing';
import { Api } from '../../support/api.ts';
import { Cluster } from '../../support/cluster.ts';
import { startGitHost } from '../../support/git-host.ts';
import { CONTROL_NAMESPACE, kubeconfigIn, startInstallation, stateIn } from '../../support/installation.ts';
import { Repo } from '../../support/repo.ts';
import { Stack } from '../../support/windlass.ts';

/** This checkout's build, on a control plane of its own that runs no pods. */
export async function localSubject(run, teardown) {
  addProgramsToPath();
  const { dir } = teardown.add(await startInstallation({ workloads: false }));
  const stack = new Stack(stateIn(dir));
  const control = new Cluster(kubeconfigIn(dir), CONTROL_NAMESPACE);
  teardown.add({ stop: () => control.close() });
  const password = atob((await control.get('Secret', 'argocd-initial-admin-secret')).data.password);
  return {
    control,
    stack,
    api: await new Api(stack.read().server).login('admin', password),
    repo: await teardown.add(await startGitHost()).create(run),
    publish: () => undefined,
    pids: () => stack.read().processes.map(({ pid }) => pid),
  };
}

/** Any installation that runs already, Argo CD's too. What the run adds to it is removed at the end. */
export async function runningSubject(run, teardown, { kubeconfig, server, repo: url, namespace, pids }) {
  const token = process.env.ARGOCD_AUTH_TOKEN;
  if (!token) throw new Error('set ARGOCD_AUTH_TOKEN to a token that may list applications');
  const dir = await mkdtemp(join(tmpdir(), 'windlass-bench-'));
  teardown.add({ stop: () => rm(dir, { recursive: true }) });
  const repo = new Repo(join(dir, 'repo'), url);
  await repo.init();
  // With the user's own Git settings, which hold the credentials.
  const push = (refspec) => promisify(execFile)('git', ['push', '--', url, refspec], { cwd: repo.dir });
  const control = new Cluster(kubeconfig, namespace);
  teardown.add({ stop: () => control.close() });
  teardown.add({ stop: () => repo.head && push(`:refs/heads/${run}`) });
  teardown.add({ stop: () => removeRun(control, run) });
  return { control, api: new Api(server, token), repo, publish: () => push(run), pids: () => pids };
}

async function removeRun(control, run) {
  const path = `/apis/argoproj.io/v1alpha1/namespaces/${control.namespace}/applications`;
  await control.client.request({ method: 'DELETE', path, query: { labelSelector: `bench=${run}` } });
  await control.delete('Namespace', run);
}
