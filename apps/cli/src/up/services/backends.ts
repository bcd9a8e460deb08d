import { join } from 'node:path';
import { randomSecret, startNats, startNatsCluster, startRedis, type Launch, type Server } from '@windlass/sandbox';
import type { UpOptions } from '../command.ts';
import type { ListedProcess, OutsideLogin } from '../stack-file.ts';
import { newLogin, type Replica } from './replicas.ts';

export interface Backends {
  /** `url` lists every node, with commas between them. */
  nats: { url: string };
  redis: Server;
  /** New at every start, as is the cache that it seals. */
  cacheKey: string;
  outsider: OutsideLogin;
  processes: ListedProcess[];
}

/** Starts NATS, with a login for each service and one for outside programs, and Redis. */
export async function startBackends(
  { state, natsNodes }: UpOptions,
  replicas: readonly Replica[],
  launch: Launch,
): Promise<Backends> {
  const outsider = newLogin({ outside: 'local' });
  const logins = new Set([...replicas.map(({ login }) => login), outsider]);
  const users = [...logins].map(({ user, password, permissions }) => ({ user, password, permissions }));
  const nats = { dir: join(state, 'nats'), logDir: state, users, launch };
  const [nodes, redis] = await Promise.all([
    natsNodes > 1 ? startNatsCluster(natsNodes, nats) : Promise.all([startNats(nats)]),
    startRedis({ dir: join(state, 'redis'), logDir: state, launch }),
  ]);
  const urls = nodes.map(({ url }) => url);
  return {
    nats: { url: urls.join() },
    redis,
    cacheKey: randomSecret(),
    outsider: { url: urls[0] ?? '', urls, user: outsider.user, password: outsider.password, inbox: outsider.inbox },
    processes: [...nodes.map((running) => ({ name: 'nats', running })), { name: 'redis', running: redis }],
  };
}
