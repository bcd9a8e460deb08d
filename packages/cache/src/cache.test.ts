import { afterAll, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startRedis } from '@windlass/sandbox';
import { eventually } from '@windlass/sandbox/testing';
import { Redis } from 'ioredis';
import { Cache } from './cache.ts';

const MINUTE = 60_000;
const VALUE = Buffer.from('canary');
const requests = [];
let dir, server, redis, cache, problem;

const works = () => eventually(async () => expect(await cache.set('probe', VALUE, 1)).toBe(true));

/** Stores a value, and resolves to the key that Redis has it under. */
async function store(key, value, ttlMs = MINUTE) {
  const before = await redis.keys('*');
  await cache.set(key, value, ttlMs);
  return (await redis.keys('*')).find((each) => !before.includes(each));
}

beforeAll(async () => {
  dir = await mkdtemp(join(tmpdir(), 'cache-'));
  server = await startRedis({ dir });
  const { url, password } = server;
  redis = new Redis(url, { password }).on('error', () => undefined);
  const observers = { onRequest: (request) => requests.push(request), onAvailability: (why) => (problem = why) };
  cache = new Cache({ url, password, keys: ['k'.repeat(32)], ...observers });
});

beforeEach(async () => {
  await works();
  await redis.flushall();
});

afterAll(async () => {
  cache.close();
  redis.disconnect();
  await server.stop();
  await rm(dir, { recursive: true });
});

describe('work in turn', () => {
  it('never overlaps under one key, also after a failure', async () => {
    const steps = [];
    const work = async () => {
      steps.push('start');
      await cache.inTurn('another key', () => redis.ping());
      steps.push('end');
      throw new Error('failed');
    };
    await Promise.allSettled([1, 2, 3].map(() => cache.inTurn('key', work)));
    expect(steps.join(' ')).toBe('start end start end start end');
  });

  it('goes on after a process that died in its turn', async () => {
    const dying = new Cache({ url: server.url, password: server.password, keys: ['k'.repeat(32)] });
    await eventually(async () => expect(await dying.set('probe', VALUE, 1)).toBe(true));
    await dying.inTurn('key', async () => dying.close());
    expect(await cache.inTurn('key', async () => 'done')).toBe('done');
  });

  it('needs no Redis', async () => {
    const none = new Cache();
    expect(await none.inTurn('key', () => none.inTurn('key', async () => 'done'))).toBe('done');
  });
});

describe('the cache', () => {
  it.each([0, 6, 3_000_000])('returns a value of %d bytes until it is deleted', async (length) => {
    const value = Buffer.alloc(length, 'canary');
    await cache.set('key', value, MINUTE);
    expect((await cache.get('key')).equals(value)).toBe(true);
    await cache.delete('key');
    expect(await cache.get('key')).toBeUndefined();
    expect(requests.at(-1)).toMatchObject({ command: 'get', failed: false });
  });

  it('shows Redis neither key nor value, and compresses', async () => {
    const small = await store('canary', VALUE);
    expect(small + (await redis.get(small))).not.toContain('canary');
    expect(await redis.pttl(small)).toBeGreaterThan(0);
    expect(await redis.strlen(await store('large', Buffer.alloc(1_000_000, 'canary')))).toBeLessThan(20_000);
  });

  it('takes a swapped or foreign entry for a miss', async () => {
    const [a, b] = [await store('a', VALUE), await store('b', VALUE)];
    await redis.rename(a, b);
    await redis.lpush(a, 'not even a string');
    expect([await cache.get('a'), await cache.get('b')]).toEqual([undefined, undefined]);
  });

  it('takes an entry that was kept past its time for a miss', async () => {
    const name = await store('key', VALUE, 1000);
    expect(await redis.persist(name)).toBe(1);
    await eventually(async () => expect(await cache.get('key')).toBeUndefined());
    expect(await redis.exists(name)).toBe(1);
  });

  it('misses while Redis hangs, and finds its entries afterwards', async () => {
    await cache.set('key', VALUE, MINUTE);
    process.kill(server.pid, 'SIGSTOP');
    try {
      expect(await cache.get('key')).toBeUndefined();
      expect(await cache.set('key', VALUE, MINUTE)).toBe(false);
      expect(problem).toMatch(/timeout/);
    } finally {
      process.kill(server.pid, 'SIGCONT');
    }
    await eventually(async () => expect(await cache.get('key')).toEqual(VALUE));
    expect(problem).toBeUndefined();
  });

  it('misses while Redis is down, and uses the next one', async () => {
    await server.stop();
    expect(await cache.get('key')).toBeUndefined();
    expect(requests.at(-1)).toMatchObject({ command: 'get', failed: true });
    server = await startRedis({ dir, port: server.port, password: server.password });
    await works();
  });

  it('holds nothing without a Redis', async () => {
    const none = new Cache();
    expect([await none.set('key', VALUE, MINUTE), await none.get('key')]).toEqual([false, undefined]);
  });
});
