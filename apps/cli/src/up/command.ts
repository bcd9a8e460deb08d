import { resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';

const replicas = wholeNumberUpTo(32);

/** Every path is absolute. */
export interface UpOptions {
  kubeconfig?: string;
  namespace: string;
  port: number;
  state: string;
  controllers: number;
  repoServers: number;
  apiServers: number;
  appsetControllers: number;
  notifiers: number;
  natsNodes: number;
  plugin?: string[];
  demo: boolean;
  installOnly?: true;
}

export const up = new Command('up')
  .description('Run Windlass on this machine, until Ctrl-C')
  .option('--kubeconfig <file>', 'use this cluster (default: a local control plane whose pods are simulated)', path)
  .option('--namespace <name>', 'the namespace of settings, projects and applications', namespace, 'argocd')
  .option('--port <number>', "the API's port on 127.0.0.1", wholeNumberUpTo(65_535), 8080)
  .option('--state <dir>', 'where logs and local data go', path, '.windlass')
  .option('--controllers <number>', 'how many app-controllers to run', replicas, 1)
  .option('--repo-servers <number>', 'how many repo-servers to run', replicas, 1)
  .option('--api-servers <number>', 'how many api-servers to run; all but the first get a free port', replicas, 1)
  .option('--appset-controllers <number>', 'how many appset-controllers to run', replicas, 1)
  .option('--notifiers <number>', 'how many replicas of notifications to run', replicas, 1)
  .option('--nats-nodes <number>', 'how many NATS servers to run, as one cluster', wholeNumberUpTo(7), 1)
  .option('--plugin <file>', 'run a cmp-sidecar for this plugin.yaml (repeatable)', paths)
  .option('--no-demo', 'create no demo repository or applications')
  .option('--install-only', 'only find or install the programs that the other flags call for')
  .action(async (options: UpOptions) => {
    const { runUp } = await import('./run-up.ts');
    await runUp({ ...options, state: resolve(options.state) });
  });

export function path(text: string): string {
  // An unset shell variable must not select the local cluster, or the current folder, by accident.
  if (!text) throw new InvalidArgumentError('Expected a path.');
  return resolve(text);
}

export function paths(text: string, earlier: string[] = []): string[] {
  return [...earlier, path(text)];
}

export function namespace(text: string): string {
  if (/^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/.test(text)) return text;
  throw new InvalidArgumentError('Expected up to 63 lower-case letters, digits and inner dashes.');
}

function wholeNumberUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from 1 to ${most}.`);
  };
}
