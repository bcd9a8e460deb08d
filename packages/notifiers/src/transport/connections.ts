import { LRUCache } from 'lru-cache';
import type { Dispatcher } from 'undici';
import { z } from 'zod';
import { duration } from '../values.ts';

/** Options of every service that speaks HTTP. */
export const CONNECTION = {
  insecureSkipVerify: z.boolean().optional(),
  maxConnsPerHost: z.number().optional(),
  idleConnTimeout: duration.optional(),
};

type ConnectionOptions = z.output<z.ZodObject<typeof CONNECTION>>;

/** Pools of connections, one for each way of connecting. They go through the proxy that the environment names. */
export class Connections {
  readonly #pools = new LRUCache<string, Dispatcher>({ max: 100, dispose: (pool) => void pool.close() });

  async for(options: ConnectionOptions, ca?: string): Promise<Dispatcher> {
    const { insecureSkipVerify, maxConnsPerHost = 0, idleConnTimeout = 0 } = options;
    const { EnvHttpProxyAgent } = await import('./undici.ts');
    const tls = { ca, rejectUnauthorized: !insecureSkipVerify };
    const settings = {
      connect: tls,
      requestTls: tls,
      connections: maxConnsPerHost > 0 ? maxConnsPerHost : undefined,
      keepAliveTimeout: idleConnTimeout > 0 ? idleConnTimeout : undefined,
      noProxy: `${process.env.NO_PROXY ?? process.env.no_proxy ?? ''},localhost,127.0.0.1`,
    };
    const key = JSON.stringify(settings);
    const pool = this.#pools.get(key) ?? new EnvHttpProxyAgent(settings);
    this.#pools.set(key, pool);
    return pool;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#pools.values()].map((pool) => pool.destroy()));
  }
}
