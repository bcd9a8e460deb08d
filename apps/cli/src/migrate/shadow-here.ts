// Runs repo-server, the plugins and a read-only app-controller on this machine, for as long as one shadow run takes.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Bus, BusConnection, shadowApplications } from '@windlass/bus';
import { Cache } from '@windlass/cache';
import type { KubeClient } from '@windlass/kube';
import type { ShadowReport } from '@windlass/model';
import { launchOnce, providePrograms, startNats, Teardown, type Launch, type Program } from '@windlass/sandbox';
import { survey } from '@windlass/survey';
import { CommandFailure } from '../command-failure.ts';
import type { UpOptions } from '../up/command.ts';
import { passOnParams } from '../up/installation/params.ts';
import { interruption } from '../up/interruption.ts';
import { daemonOf } from '../up/services/daemon.ts';
import { newLogin, planReplicas, type Replica } from '../up/services/replicas.ts';
import type { MigrateFlags } from './command.ts';
import { withCluster } from './with-cluster.ts';

export type ShadowFlags = MigrateFlags & { plugin?: string[] };

type Site = UpOptions & { kubeconfig: string };

const PROGRAMS: Program[] = ['git', 'helm', 'kustomize', 'nats-server'];
const SIZE = { controllers: 1, repoServers: 1, natsNodes: 1, apiServers: 0, appsetControllers: 0, notifiers: 0 };
const QUIET = { info: () => undefined, warn: () => undefined, error: () => undefined };

export function shadowHere(flags: ShadowFlags): Promise<ShadowReport> {
  return withCluster(flags, async (client, kubeconfig) => {
    await assertReadable(client, flags.namespace);
    const signal = interruption();
    const teardown = new Teardown();
    try {
      const state = await mkdtemp(join(tmpdir(), 'windlass-shadow-'));
      teardown.add({ stop: () => rm(state, { recursive: true, force: true }) });
      const site = { ...flags, ...SIZE, kubeconfig, state, port: 0, demo: false };
      await passOnParams(client, site);
      await providePrograms({ required: PROGRAMS, optional: ['jsonnet'], report: console.error, signal });
      const bus = await startServices(site, teardown, signal);
      return await bus.request(shadowApplications, {}, { signal });
    } catch (cause) {
      throw signal.aborted ? new CommandFailure('interrupted', { cause }) : cause;
    } finally {
      await teardown.stop();
    }
  });
}

/** A service would wait for ever for what it may not read. */
async function assertReadable(client: KubeClient, namespace: string): Promise<void> {
  const missing = (await survey(client, namespace)).forbidden.filter((what) => !what.startsWith('pods '));
  if (missing.length > 0) throw new CommandFailure(`a shadow run needs the right to read ${missing.join(', ')}`);
}

async function startServices(site: Site, teardown: Teardown, signal: AbortSignal): Promise<Bus> {
  const launch: Launch = async (daemon) => teardown.add(await launchOnce(daemon, signal));
  const replicas = (await planReplicas(site)).map(forShadow);
  const caller = newLogin('api-server');
  const users = [caller, ...replicas.map(({ login }) => login)];
  const nats = await startNats({
    dir: join(site.state, 'nats'),
    logDir: site.state,
    users: users.map(({ user, password, permissions }) => ({ user, password, permissions })),
    launch,
  });
  const starts = replicas.map(async (replica) => launch(await daemonOf(replica, { ...site, backends: { nats } })));
  // All must have settled before the teardown, or one that starts late would be left running.
  await Promise.allSettled(starts);
  await Promise.all(starts);
  const connection = new BusConnection({ ...caller, url: nats.url }, QUIET);
  teardown.add({ stop: () => connection.close() });
  return new Bus(connection, new Cache());
}

function forShadow(replica: Replica): Replica {
  const isController = replica.service === 'app-controller';
  return isController ? { ...replica, bundle: join(dirname(replica.bundle), 'shadow.js') } : replica;
}
