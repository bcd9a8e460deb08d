import { KubeClient } from '@windlass/kube';
import { kubeconfigOr } from '../connection/kubeconfig.ts';
import type { MigrateFlags } from './command.ts';

export async function withCluster<Result>(
  flags: MigrateFlags,
  work: (client: KubeClient, kubeconfig: string) => Promise<Result>,
): Promise<Result> {
  const kubeconfig = kubeconfigOr(flags.kubeconfig);
  const client = KubeClient.fromKubeconfig(kubeconfig);
  try {
    return await work(client, kubeconfig);
  } finally {
    client.close();
  }
}
