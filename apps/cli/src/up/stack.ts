import { join } from 'node:path';
import { KubeClient } from '@windlass/kube';
import { messageOf } from '@windlass/model';
import {
  freePort,
  LOOPBACK,
  startControlPlane,
  StartFailed,
  Supervisor,
  type Launch,
  type Teardown,
} from '@windlass/sandbox';
import type { UpOptions } from './command.ts';
import { startDemo } from './demo/demo.ts';
import { prepareInstallation } from './installation/prepare.ts';
import { passOnParams, servesPlainHttp } from './installation/params.ts';
import { progress } from './progress.ts';
import { startBackends, type Backends } from './services/backends.ts';
import { daemonOf } from './services/daemon.ts';
import { planReplicas, type Replica } from './services/replicas.ts';
import { StackFile, type ListedProcess } from './stack-file.ts';
import { claimStateFolder } from './state-folder.ts';
import { welcome } from './welcome.ts';

/** All that `windlass up` runs. Whatever it starts, it adds to the teardown. */
export class Stack {
  private readonly file: StackFile;

  private constructor(
    private readonly options: UpOptions,
    private readonly replicas: Replica[],
    private readonly teardown: Teardown,
    private readonly signal: AbortSignal,
  ) {
    this.file = new StackFile(options.state);
  }

  /** Does the quick checks first, so that a mistake in the flags is not found after a minute of downloads. */
  static async reserve(options: UpOptions, teardown: Teardown, signal: AbortSignal): Promise<Stack> {
    const stack = new Stack(options, await planReplicas(options), teardown, signal);
    teardown.add(await claimStateFolder(options.state));
    await stack.file.withdraw();
    await freePort(options.port).catch((cause: unknown) => {
      throw new StartFailed(`Cannot use port ${options.port} (${messageOf(cause)}). Choose another with --port.`);
    });
    return stack;
  }

  async start(): Promise<void> {
    const { options, teardown, signal } = this;
    const kubeconfig = options.kubeconfig ?? (await this.startLocalCluster());
    const client = KubeClient.fromKubeconfig(kubeconfig);
    teardown.add({ stop: () => client.close() });
    // Ctrl-C must not wait for a cluster that does not answer.
    signal.addEventListener('abort', () => client.close());

    progress(`Preparing the namespace ${options.namespace}`);
    await prepareInstallation(client, options.namespace, signal);
    const params = await passOnParams(client, options);

    progress('Starting NATS and Redis');
    const backends = await startBackends(options, this.replicas, this.newTier());
    progress(`Starting ${this.replicas.map(({ name }) => name).join(', ')}`);
    const services = await this.startServices(kubeconfig, backends);
    const demo = options.demo ? teardown.add(await startDemo(client, options)) : undefined;

    const urlOf = (port: number): string => `${servesPlainHttp(params) ? 'http' : 'https'}://${LOOPBACK}:${port}`;
    const server = urlOf(options.port);
    const servers = this.replicas.flatMap(({ apiPort }) => (apiPort ? urlOf(apiPort) : []));
    teardown.add({ stop: () => this.file.withdraw() });
    await this.file.publish({
      server,
      servers,
      bus: backends.outsider,
      processes: [...backends.processes, ...services],
    });
    progress('Ready');
    console.log(await welcome(client, options, { server, kubeconfig, demoDir: demo?.dir }));
  }

  private async startLocalCluster(): Promise<string> {
    progress('Starting a local Kubernetes control plane, whose pods are simulated');
    const { state } = this.options;
    const launch = this.newTier();
    const cluster = await startControlPlane({ dir: join(state, 'cluster'), logDir: state, workloads: true, launch });
    return this.teardown.add(cluster).kubeconfig;
  }

  private async startServices(kubeconfig: string, backends: Backends): Promise<ListedProcess[]> {
    const launch = this.newTier();
    const start = async (replica: Replica): Promise<ListedProcess> => {
      const daemon = await daemonOf(replica, { ...this.options, kubeconfig, backends });
      return { name: replica.service, running: await launch(daemon), metrics: daemon.metrics };
    };
    // Those that watch Kubernetes go to work at once, so those that only answer them start first.
    const watches = (replica: Replica): boolean => replica.uses.includes('kubernetes');
    const renderers = await Promise.all(this.replicas.filter((replica) => !watches(replica)).map(start));
    return [...renderers, ...(await Promise.all(this.replicas.filter(watches).map(start)))];
  }

  /** What is launched in one tier stops together, and before the tiers that it stands on. */
  private newTier(): Launch {
    const supervisor = new Supervisor({
      signal: this.signal,
      onDeath: ({ name, log }, ending) => progress(`${name} ${ending}, and will be started again. See ${log}`),
      onRestart: () => this.file.refresh(),
    });
    return this.teardown.add(supervisor).launch;
  }
}
