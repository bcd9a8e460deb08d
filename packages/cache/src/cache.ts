import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ConnectionOptions } from 'node:tls';
import { messageOf } from '@windlass/model';
import { Redis } from 'ioredis';
import { packEntry, unpackEntry } from './entry.ts';
import { Keyring } from './keyring.ts';

export interface RedisRequest {
  command: 'get' | 'set' | 'del';
  failed: boolean;
  seconds: number;
}

export interface CacheOptions {
  url: string;
  user?: string;
  password?: string;
  /** The authorities to trust in place of the system's. It, or a `rediss://` address, makes TLS a requirement. */
  caFile?: string;
  /** Secrets of 32 characters or more. The first seals. */
  keys: readonly string[];
  onRequest?: (request: RedisRequest) => void;
  /** Called when Redis starts to answer, and with the cause when it stops. */
  onAvailability?: (problem: string | undefined) => void;
}

/** A Redis that is silent for this long is disconnected, so that only the first callers wait for one that hangs. */
const SILENCE_MS = 2000;

/** A turn lapses unless it is renewed, so a process that dies or freezes holds up the others only this long. */
const TURN_MS = 3000;
const TURN_POLL_MS = 50;
const LONGEST_WAIT_FOR_TURN_MS = 60_000;

/** Values in Redis, compressed, encrypted and authenticated. A Redis that is down, full or tampered with is a miss. */
export class Cache {
  readonly #store?: { redis: Redis; keyring: Keyring };
  readonly #onRequest: CacheOptions['onRequest'];

  /** Without options it holds nothing, as suits a service that is not trusted with the keys. */
  constructor(options?: CacheOptions) {
    this.#store = options && { keyring: new Keyring(options.keys), redis: connect(options) };
    this.#onRequest = options?.onRequest;
  }

  async get(key: string): Promise<Buffer | undefined> {
    const sealed = await this.#run('get', (redis) => redis.getBuffer(redisKeyOf(key)));
    const entry = sealed && this.#store?.keyring.open(key, sealed);
    return entry ? unpackEntry(entry, Date.now()) : undefined;
  }

  /** Resolves to whether Redis took the value. */
  async set(key: string, value: Buffer, ttlMs: number): Promise<boolean> {
    if (this.#store?.redis.status !== 'ready') return false;
    const lifetime = Math.ceil(ttlMs);
    const sealed = this.#store.keyring.seal(key, await packEntry(value, Date.now() + lifetime));
    return (await this.#run('set', (redis) => redis.set(redisKeyOf(key), sealed, 'PX', lifetime))) === 'OK';
  }

  async delete(key: string): Promise<void> {
    await this.#run('del', (redis) => redis.unlink(redisKeyOf(key)));
  }

  /**
   * Does `work` once no other process does any under this key. That saves work and guarantees nothing: without Redis,
   * or after a minute of waiting, it starts anyway.
   */
  async inTurn<T>(key: string, work: () => Promise<T>): Promise<T> {
    const turn = `turn/${key}`;
    const isTaken = async (): Promise<boolean> =>
      (await this.#run('set', (redis) => redis.set(redisKeyOf(turn), '', 'PX', TURN_MS, 'NX'))) === null;
    const start = performance.now();
    for (let waitedMs = 0; waitedMs < LONGEST_WAIT_FOR_TURN_MS && (await isTaken());) {
      await sleep(TURN_POLL_MS + waitedMs / 50);
      waitedMs = performance.now() - start;
    }
    const renew = (): void => void this.#run('set', (redis) => redis.pexpire(redisKeyOf(turn), TURN_MS));
    const renewing = setInterval(renew, TURN_MS / 3).unref();
    try {
      return await work();
    } finally {
      clearInterval(renewing);
      void this.delete(turn);
    }
  }

  close(): void {
    this.#store?.redis.disconnect();
  }

  async #run<T>(command: RedisRequest['command'], send: (redis: Redis) => Promise<T>): Promise<T | undefined> {
    if (!this.#store) return undefined;
    const started = performance.now();
    const reply = await send(this.#store.redis).catch(() => undefined);
    this.#onRequest?.({ command, failed: reply === undefined, seconds: (performance.now() - started) / 1000 });
    return reply;
  }
}

/** Callers' keys name repositories and applications, which Redis has no need to know. */
function redisKeyOf(key: string): string {
  return `windlass:${hash('sha256', key, 'base64url')}`;
}

/** Hosted servers often tell their customers apart by SNI, which Node sends only when given the name. */
function tlsOptions(url: string, caFile: string | undefined): ConnectionOptions {
  const { hostname } = new URL(url);
  const isAddress = isIP(hostname) !== 0 || hostname.startsWith('[');
  return { ca: caFile && readFileSync(caFile), servername: isAddress ? undefined : hostname };
}

function connect({ url, user, password, caFile, onAvailability }: CacheOptions): Redis {
  const redis = new Redis(url, {
    username: user,
    password,
    tls: caFile || url.startsWith('rediss://') ? tlsOptions(url, caFile) : undefined,
    socketTimeout: SILENCE_MS,
    // A command never waits for a connection: its caller can do without the answer.
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    retryStrategy: (attempt) => Math.min(attempt * 100, 1000) * (1 + Math.random()),
  });
  let available: boolean | undefined;
  const report = (problem?: string): void => {
    if (available !== !problem) onAvailability?.(problem);
    available = !problem;
  };
  return redis.on('ready', () => report()).on('error', (error) => report(messageOf(error) || 'no connection'));
}
