import { join, resolve } from 'node:path';
import { launchOnce } from '../process/daemon.ts';
import { freePort, LOOPBACK, probePort } from '../process/ports.ts';
import { randomSecret, writePrivateFile } from '../process/private-files.ts';
import type { Server, ServerOptions } from './server.ts';

/** An entry of nats-server's `authorization.users`. */
export interface NatsUser {
  user: string;
  password: string;
  permissions?: object;
}

interface NatsOptions extends ServerOptions {
  /** By default there is one, who may do anything. */
  users?: readonly NatsUser[];
}

type NatsServer = Server & { user: string };

/** Left alone, NATS would go on handing work to a frozen client or node for minutes. */
const PINGS = { ping_interval: '5s', ping_max: 2 };

/** Starts nats-server on loopback, with JetStream. The login returned is the first user's. */
export function startNats(options: NatsOptions): Promise<NatsServer> {
  return startNode('nats', options);
}

/** Starts the nodes `nats-0`, `nats-1` and so on as one cluster, each in a folder of its name. */
export async function startNatsCluster(size: number, options: Omit<NatsOptions, 'port'>): Promise<NatsServer[]> {
  const { dir, logDir = dir, users = [newUser()] } = options;
  const authorization = { user: 'route', password: randomSecret() };
  const ports = await Promise.all(Array.from({ length: size }, () => freePort()));
  const routes = ports.map((port) => `nats://route:${authorization.password}@${LOOPBACK}:${port}`);
  const nodes = ports.map((port, index) => {
    const name = `nats-${index}`;
    const cluster = { name: 'windlass', listen: `${LOOPBACK}:${port}`, authorization, routes, no_advertise: true };
    return startNode(name, { ...options, dir: join(dir, name), logDir, users }, { server_name: name, cluster });
  });
  return Promise.all(nodes).catch(async (error: unknown) => {
    await Promise.allSettled(nodes.map(async (node) => (await node).stop()));
    throw error;
  });
}

async function startNode(name: string, options: NatsOptions, membership = {}): Promise<NatsServer> {
  const { dir, logDir = dir, launch = launchOnce } = options;
  const port = await freePort(options.port);
  const [first = newUser(), ...others] = options.users ?? [];
  const config = {
    listen: `${LOOPBACK}:${port}`,
    jetstream: { store_dir: resolve(dir) },
    authorization: { users: [first, ...others] },
    ...PINGS,
    ...membership,
  };
  const running = await launch({
    name,
    program: 'nats-server',
    args: ['--config', await writePrivateFile(join(dir, 'nats.conf'), JSON.stringify(config, undefined, 2))],
    log: join(logDir, `${name}.log`),
    probe: () => probePort(port),
  });
  return Object.assign(running, {
    url: `nats://${LOOPBACK}:${port}`,
    port,
    user: first.user,
    password: first.password,
  });
}

function newUser(): NatsUser {
  return { user: 'windlass', password: randomSecret() };
}
