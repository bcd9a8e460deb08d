import { afterAll, afterEach, beforeAll, describe, expect, it, jest } from '@jest/globals';
import { randomBytes, randomUUID } from 'node:crypto';
import { Controller } from '@nestjs/common';
import { Failure } from '@windlass/model';
import { eventually } from '@windlass/sandbox/testing';
import { z } from 'zod';
import { BusUnavailable, defineNotice, defineRequest, Handles, Hears, RemoteFailure } from './index.ts';
import { HEARTBEAT_MS } from './packet.ts';
import { startNetwork } from './testing/network.ts';

const shape = { input: z.object({ value: z.unknown() }), output: z.object({ value: z.unknown() }), deadlineMs: 60_000 };
const work = defineRequest({ subject: 'windlass.internal.repo.work', ...shape });
const lookUp = defineRequest({ ...work, repeatable: true });
const owned = defineRequest({ subject: 'windlass.internal.app.work', addressed: true, ...shape });
const generate = defineRequest({ subject: 'windlass.internal.plugin.generate', addressed: true, ...shape });
const pushed = defineNotice({ subject: 'windlass.internal.repo.pushed', payload: z.string() });

class NoSuchBranch extends Failure {
  readonly reason = 'NoSuchBranch';
  readonly code = 'NotFound';
}

let network;
beforeAll(async () => (network = await startNetwork()));
afterEach(async () => {
  jest.useRealTimers();
  await network.dismissAll();
});
afterAll(() => network.stop());

function serve(identity, contract, handle, { concurrency, ...options } = {}) {
  @Controller()
  class Serving {
    @Handles(contract, { concurrency })
    handle(input, context) {
      return handle(input, context);
    }
  }
  return network.join(identity, { controllers: [Serving], ...options });
}

async function pair(handle, options = {}) {
  return [await network.join('app-controller', options), await serve('repo-server', work, handle, options)];
}

/** A handler that answers only when told to. */
function held() {
  const waiting = [];
  const handle = (input) => new Promise((resolve) => waiting.push(() => resolve(input)));
  return { handle, waiting, has: (count) => eventually(() => expect(waiting).toHaveLength(count)) };
}

const echo = (input) => input;

/** Only the heartbeats' clock is ours to turn. */
function controlHeartbeats() {
  const others = ['setTimeout', 'clearTimeout', 'setImmediate', 'clearImmediate', 'nextTick', 'queueMicrotask', 'Date'];
  jest.useFakeTimers({ doNotFake: [...others, 'performance', 'hrtime'] });
}

describe('a request', () => {
  it('gets its answer, with large integers and odd keys intact', async () => {
    const [{ bus }] = await pair(echo);
    const value = { ...JSON.parse('{"__proto__": "ü"}'), big: 2n ** 62n + 1n };
    expect(Object.entries((await bus.request(work, { value })).value)).toEqual(Object.entries(value));
  });

  it("fails with the handler's reason, code and message", async () => {
    const [{ bus }] = await pair(() => Promise.reject(new NoSuchBranch('no branch "x"')));
    const failure = await bus.request(work, { value: 1 }).catch((error) => error);
    expect(failure).toBeInstanceOf(RemoteFailure);
    expect(failure).toMatchObject({ reason: 'NoSuchBranch', code: 'NotFound', message: 'no branch "x"' });
  });

  it("does not carry an unexpected error's text, which the responder logs", async () => {
    const [{ bus }, { errors }] = await pair(() => {
      throw new TypeError('canary');
    });
    const failure = { code: 'Internal', message: expect.not.stringContaining('canary') };
    await expect(bus.request(work, { value: 1 })).rejects.toMatchObject(failure);
    expect(errors[0].error.message).toBe('canary');
  });

  it('is checked against its contract, in both directions', async () => {
    const [{ bus }] = await pair(() => 'not an object');
    await expect(bus.request(work, 'not an object')).rejects.toBeInstanceOf(RemoteFailure);
    await expect(bus.request(work, { value: 1 })).rejects.toMatchObject({ reason: 'MalformedMessage' });
  });

  it('goes to one replica of several', async () => {
    const handle = jest.fn(echo);
    const [{ bus }] = await pair(handle);
    await serve('repo-server', work, handle);
    await Promise.all(Array.from({ length: 20 }, (_, value) => bus.request(work, { value })));
    expect(handle).toHaveBeenCalledTimes(20);
  });

  it('goes to the address that it names, whatever characters that has', async () => {
    const addresses = ['a', 'a.b', 'a%2eb', '*', '>', 'ü b'];
    for (const address of addresses) await serve('app-controller', owned, () => ({ value: address }), { address });
    const { bus } = await network.join('api-server');
    for (const to of addresses) expect(await bus.request(owned, { value: 1 }, { to })).toEqual({ value: to });
    await expect(bus.request(owned, { value: 1 }, { to: 'b' })).rejects.toThrow(/no service is there/);
  });

  it('ends at its deadline, and so does the signal of its handler', async () => {
    let signal;
    const [{ bus }] = await pair((_, context) => new Promise(() => (signal = context.signal)));
    await expect(bus.request(work, { value: 1 }, { deadlineMs: 1000 })).rejects.toThrow(/deadline of 1 s/);
    await eventually(() => expect(signal.aborted).toBe(true));
  });

  it("ends with its caller's signal", async () => {
    const { handle, has } = held();
    const [{ bus }] = await pair(handle);
    const abort = new AbortController();
    const reply = bus.request(work, { value: 1 }, { signal: abort.signal });
    await has(1);
    abort.abort(new Error('enough'));
    await expect(reply).rejects.toThrow('enough');
  });

  it('waits for a slow responder, but not for one that has died', async () => {
    const { handle, has } = held();
    const [caller, responder] = await pair(handle);
    controlHeartbeats();
    let outcome;
    caller.bus.request(work, { value: 1 }).catch((error) => (outcome = error));
    await has(1);
    for (let beat = 0; beat < 10; beat++) {
      jest.advanceTimersByTime(HEARTBEAT_MS);
      for (const { connection } of [responder, caller]) await (await connection.ready()).flush();
    }
    expect(outcome).toBeUndefined();

    await responder.connection.close();
    await jest.advanceTimersByTimeAsync(5 * HEARTBEAT_MS);
    await eventually(() => expect(outcome).toBeInstanceOf(BusUnavailable));
    expect(outcome.message).toMatch(/fell silent/);
  });

  it('is sent again past a replica that takes it and stays silent, if it is repeatable', async () => {
    const [{ bus }, frozen] = [await network.join('app-controller'), await network.client('repo-server')];
    const swallowed = frozen.subscribe(lookUp.subject, { queue: 'windlass' });
    await frozen.flush();
    const answer = bus.request(lookUp, { value: 1 });
    await eventually(() => expect(swallowed.getReceived()).toBeGreaterThan(0));
    await serve('repo-server', lookUp, echo);
    expect(await answer).toEqual({ value: 1 });
  });

  it('is carried out once by a replica that gets several copies of it', async () => {
    const { handle, has, waiting } = held();
    const [caller, responder] = [await network.join('app-controller'), await serve('repo-server', lookUp, handle)];
    const copies = (await network.client('repo-server')).subscribe(lookUp.subject);
    controlHeartbeats();
    const answer = caller.bus.request(lookUp, { value: 1 });
    await has(1);
    jest.advanceTimersByTime(3 * HEARTBEAT_MS);
    await eventually(() => expect(copies.getReceived()).toBeGreaterThan(2));
    await (await responder.connection.ready()).flush();
    await has(1);
    waiting[0]();
    expect(await answer).toEqual({ value: 1 });
  });

  it('waits for a free slot, and does nothing if its deadline passes meanwhile', async () => {
    const { handle, has, waiting } = held();
    const [{ bus }] = await pair(handle, { concurrency: 1 });
    const first = bus.request(work, { value: 'first' });
    await has(1);
    await expect(bus.request(work, { value: 'late' }, { deadlineMs: 50 })).rejects.toBeInstanceOf(BusUnavailable);
    const last = bus.request(work, { value: 'last' });
    waiting[0]();
    await has(2);
    waiting[1]();
    expect([await first, await last, waiting.length]).toEqual([{ value: 'first' }, { value: 'last' }, 2]);
  });

  it('is answered by a replica that drains, which takes no other', async () => {
    const { handle, has, waiting } = held();
    const [{ bus }, { server, connection }] = await pair(handle);
    const reply = bus.request(work, { value: 1 });
    await has(1);
    const drained = server.drain();
    await (await connection.ready()).flush();
    await expect(bus.request(work, { value: 2 })).rejects.toThrow(/no service is there/);
    waiting[0]();
    await drained.then(() => connection.close());
    expect(await reply).toEqual({ value: 1 });
  });

  it('is ignored if its reply would go anywhere but an inbox, and refused if it is not one of ours', async () => {
    const handle = jest.fn(echo);
    await serve('repo-server', work, handle);
    const client = await network.client('app-controller');
    const packet = JSON.stringify({ type: 'value', value: { value: 1 }, expiresAt: Date.now() + 60_000 });
    client.publish(work.subject, packet, { reply: 'windlass.internal.plugin.one.generate' });
    const parcel = { subject: `windlass.internal.plugin.parcel.${randomUUID()}`, length: 1, digest: '', cached: false };
    for (const text of ['canary', JSON.stringify({ type: 'parcel', parcel })]) {
      const reply = (await client.request(work.subject, text, { timeout: 60_000 })).json();
      expect(reply).toMatchObject({ reason: 'MalformedMessage', message: expect.not.stringContaining('canary') });
    }
    expect(handle).not.toHaveBeenCalled();
  });

  it('fails while NATS is down, and works again once it is back', async () => {
    const [{ bus, connection }] = await pair(echo);
    await network.whileNatsIsDown(async () => {
      await eventually(() => expect(connection.isConnected).toBe(false));
      await expect(bus.request(work, { value: 1 })).rejects.toThrow('no connection to NATS');
    });
    await eventually(async () => expect(await bus.request(work, { value: 1 })).toEqual({ value: 1 }));
  });
});

describe('a large message', () => {
  const value = randomBytes(2_000_000).toString('base64');
  const arrivesWhole = async (reply) => expect((await reply).value === value).toBe(true);

  it('travels through Redis, and is removed from it', async () => {
    const [caller, responder] = await pair(echo, { hasRedis: true });
    const pulls = jest.spyOn(await caller.connection.ready(), 'request');
    await arrivesWhole(caller.bus.request(work, { value }));
    await eventually(() => expect(responder.redisRequests).toEqual(['get', 'set', 'del']));
    await eventually(() => expect(caller.redisRequests.toSorted()).toEqual(['del', 'get', 'set']));
    expect(pulls).not.toHaveBeenCalled();
  });

  it('travels in chunks without Redis', async () => {
    const [{ bus }, { server }] = await pair(echo);
    await arrivesWhole(bus.request(work, { value }));
    await server.drain();
  });

  it('travels between a service with Redis and a plugin, which has none', async () => {
    await serve({ plugin: 'one.two' }, generate, echo, { address: 'one.two' });
    const { bus } = await network.join('repo-server', { hasRedis: true });
    await arrivesWhole(bus.request(generate, { value }, { to: 'one.two' }));
  });

  it('is an error, never a shorter result, if part of it is lost or changed', async () => {
    const { bus } = await network.join('app-controller');
    const responder = await network.client('repo-server');
    const subject = `windlass.inbox.repo-server.parcel.${randomUUID()}`;
    const parcel = { subject, length: 8, digest: 'of something else', cached: false };
    responder.subscribe(work.subject, {
      callback: (_, message) => message.respond(JSON.stringify({ type: 'parcel', parcel })),
    });
    responder.subscribe(subject, { max: 4, callback: (_, message) => message.respond('1234') });
    await responder.flush();
    await expect(bus.request(work, { value: 1 })).rejects.toThrow(/damaged/);
    await expect(bus.request(work, { value: 1 })).rejects.toThrow(/went away/);
  });

  it('is refused beyond 100 MiB, in either direction', async () => {
    const huge = { value: 'x'.repeat(100 * 2 ** 20) };
    const [{ bus }] = await pair(() => huge);
    const failure = { reason: 'MessageTooLarge', message: expect.stringContaining('limit of 100 MiB') };
    for (const input of [huge, { value: 1 }]) await expect(bus.request(work, input)).rejects.toMatchObject(failure);
  });
});

describe('a notice', () => {
  it('reaches every listener of every replica, also a large one and after a listener has failed', async () => {
    const heard = [];
    @Controller()
    class Listening {
      @Hears(pushed)
      note(text) {
        heard.push(text.length);
      }

      @Hears(pushed)
      fail() {
        throw new Error('broken');
      }
    }
    const { errors } = await network.join('app-controller', { controllers: [Listening] });
    await network.join('repo-server', { controllers: [Listening] });
    const { bus } = await network.join('api-server');
    for (const length of [1, 2_000_000]) await bus.announce(pushed, 'x'.repeat(length));
    await eventually(() => expect(heard).toEqual([1, 1, 2_000_000, 2_000_000]));
    await eventually(() => expect(errors.map(({ error }) => error.message)).toEqual(['broken', 'broken']));
  });
});
