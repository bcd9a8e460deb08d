import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { freePort, LOOPBACK, type Daemon } from '@windlass/sandbox';
import type { UpOptions } from '../command.ts';
import { paramsDirIn } from '../installation/params.ts';
import type { Backends } from './backends.ts';
import type { Facility, Replica } from './replicas.ts';

export interface Surroundings extends UpOptions {
  kubeconfig: string;
  /** Without Redis, the services cache nothing between them. */
  backends: Pick<Backends, 'nats'> & Partial<Backends>;
}

/** How to run a replica, and where it serves its metrics. */
export async function daemonOf(replica: Replica, surroundings: Surroundings): Promise<Daemon & { metrics: string }> {
  const metricsPort = await freePort();
  const probes = `http://${LOOPBACK}:${metricsPort}`;
  const env = environmentOf(replica, surroundings);
  if (env.WINDLASS_WORK_DIR) await mkdir(env.WINDLASS_WORK_DIR, { recursive: true, mode: 0o700 });
  return {
    name: replica.name,
    program: process.execPath,
    args: [replica.bundle],
    // Ours is passed on for the sake of proxies, extra authorities and a kubeconfig's commands.
    env: { ...process.env, ...env, WINDLASS_METRICS_PORT: String(metricsPort) },
    log: join(surroundings.state, `${replica.name}.log`),
    probe: () => expectOk(`${probes}/readyz`),
    metrics: `${probes}/metrics`,
  };
}

/** A variable that the replica must not have is there as undefined, so that it is not inherited either. */
export function environmentOf(replica: Replica, surroundings: Surroundings): NodeJS.ProcessEnv {
  const { name, login, uses, env, apiPort } = replica;
  const { namespace, state, demo, kubeconfig, backends } = surroundings;
  const given = (facility: Facility, value: string | undefined): string | undefined =>
    uses.includes(facility) ? value : undefined;
  return {
    WINDLASS_NAMESPACE: namespace,
    WINDLASS_REPLICA: name,
    WINDLASS_PARAMS_DIR: paramsDirIn(state),
    WINDLASS_LISTEN_HOST: LOOPBACK,
    WINDLASS_NATS_URL: backends.nats.url,
    WINDLASS_NATS_USER: login.user,
    WINDLASS_NATS_PASSWORD: login.password,
    WINDLASS_REDIS_URL: given('cache', backends.redis?.url),
    WINDLASS_REDIS_PASSWORD: given('cache', backends.redis?.password),
    WINDLASS_CACHE_KEYS: given('cache', backends.cacheKey),
    WINDLASS_WORK_DIR: given('workDir', join(state, 'work', name)),
    WINDLASS_API_PORT: apiPort?.toString(),
    WINDLASS_ALLOW_FILE_REPOS: demo ? given('sources', 'true') : undefined,
    KUBECONFIG: given('kubernetes', kubeconfig),
    ...env,
  };
}

async function expectOk(url: string): Promise<void> {
  const request = get(url, { agent: false, signal: AbortSignal.timeout(2000) });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  const body = await text(response);
  if (response.statusCode !== 200) throw new Error(body.trim());
}
