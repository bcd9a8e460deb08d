import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { endToEndOn } from '../../support/end-to-end.ts';
import { Cluster, Stack } from '../../support/index.ts';
import { CONTROL_NAMESPACE, kubeconfigIn, startInstallation, stateIn } from '../../support/installation.ts';
import { Switchboard } from './switchboard.ts';
import { startTarget, supervision, writesIn } from './target.ts';
import { Replica, Server } from './victims.ts';

const TWO_OF_EACH = ['controllers', 'repo-servers', 'api-servers', 'appset-controllers', 'notifiers'].flatMap(
  (flag) => [`--${flag}`, 2],
);

const POLLING = { 'timeout.reconciliation': '3s', 'timeout.reconciliation.jitter': '0s' };

/**
 * Like `endToEnd`, on an installation of its own that has two of each service, three NATS nodes and a second cluster.
 * Neither cluster has controllers or a node. The tests' fixtures also hold the `site`, whose parts can be made to fail.
 */
export function onFaultySite({ params = {}, plugin = undefined } = {}) {
  return endToEndOn(async (teardown) => {
    const scratch = await mkdtemp(join(tmpdir(), 'windlass-faults-'));
    teardown.add({ stop: () => rm(scratch, { recursive: true }) });
    if (plugin) await writeFile(join(scratch, 'plugin.yaml'), JSON.stringify(plugin));
    const flags = [...TWO_OF_EACH, '--nats-nodes', 3, ...(plugin ? ['--plugin', join(scratch, 'plugin.yaml')] : [])];

    const switchboard = teardown.add(new Switchboard());
    const hub = supervision(teardown);
    const controlPlane = { workloads: false, audit: true, launch: hub.launch };
    const env = await switchboard.start();
    const [target, { dir, up }] = await Promise.all([
      startTarget(join(scratch, 'target'), teardown),
      startInstallation({ settings: POLLING, params, flags, controlPlane, env }).then((started) =>
        teardown.add(started),
      ),
    ]);
    const control = new Cluster(kubeconfigIn(dir), CONTROL_NAMESPACE);
    await control.create(target.secret).finally(() => control.close());

    const site = { ...victimsIn(new Stack(stateIn(dir)), switchboard, hub), target, up, scratch };
    return { dir, site: { ...site, hubWrites: () => writesIn(join(dir, 'cluster')) } };
  });
}

function victimsIn(stack, switchboard, hub) {
  const server = (name, find, data) => new Server(name, find, () => switchboard.linksTo(name), data);
  const natsNode = (_, index) =>
    server(`nats-${index}`, () => stack.processes('nats')[index], join(stack.state, `nats/nats-${index}/jetstream`));
  return {
    replicas: (service) => stack.processes(service).map((_, index) => new Replica(service, index, stack, switchboard)),
    nats: stack.processes('nats').map(natsNode),
    redis: server('redis', () => stack.processes('redis')[0]),
    hub: server('hub', hub.find),
  };
}
