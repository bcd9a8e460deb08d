import { once } from 'node:events';
import { providePrograms, Teardown, type Program } from '@windlass/sandbox';
import type { UpOptions } from './command.ts';
import { interruption } from './interruption.ts';
import { progress } from './progress.ts';
import { Stack } from './stack.ts';

/** Runs until it is interrupted. However it ends, it first stops all that it started. */
export async function runUp(options: UpOptions): Promise<void> {
  const signal = interruption();
  const interrupted = once(signal, 'abort');
  const teardown = new Teardown();
  try {
    const stack = options.installOnly ? undefined : await Stack.reserve(options, teardown, signal);
    await provideProgramsFor(options, signal);
    if (!stack) return;
    await stack.start();
    await interrupted;
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    if (signal.aborted) progress('Stopping');
    await teardown.stop();
  }
}

function provideProgramsFor({ kubeconfig }: UpOptions, signal: AbortSignal): Promise<void> {
  const always: Program[] = ['git', 'helm', 'kustomize', 'nats-server', 'redis-server'];
  const localCluster: Program[] = ['etcd', 'kube-apiserver', 'kube-controller-manager', 'kubectl'];
  const required = kubeconfig ? always : [...localCluster, ...always];
  return providePrograms({ required, optional: ['jsonnet'], report: progress, signal });
}
