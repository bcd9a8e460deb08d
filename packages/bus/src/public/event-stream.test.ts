import { afterEach, expect, it } from '@jest/globals';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startNatsCluster, Teardown } from '@windlass/sandbox';
import { eventually } from '@windlass/sandbox/testing';
import { connect } from 'nats';
import { ensureStream } from './event-stream.ts';
import { EVENT_STREAMS } from './events.ts';

const teardown = new Teardown();
afterEach(() => teardown.stop());

it('gives a stream a copy on each node that is there, up to three, and never takes one away', async () => {
  const dir = await mkdtemp(join(tmpdir(), 'nats-cluster-'));
  teardown.add({ stop: () => rm(dir, { recursive: true }) });
  const [first, , third] = (await startNatsCluster(3, { dir })).map((node) => teardown.add(node));
  const nats = await connect({ servers: first.url, user: first.user, pass: first.password });
  teardown.add({ stop: () => nats.close() });
  const { streams } = await nats.jetstreamManager({ checkAPI: false, timeout: 1000 });
  const settlesAt = (stream, copies) =>
    eventually(async () => {
      // A cluster without a leader is silent, and this call gives up sooner.
      await streams.names().next();
      const isComplete = await ensureStream(nats, stream);
      const { config } = await streams.info(EVENT_STREAMS[stream].name);
      expect([config.num_replicas, config.max_bytes, isComplete]).toEqual([
        copies,
        EVENT_STREAMS[stream].maxBytes,
        copies === 3,
      ]);
    });

  await settlesAt('audit', 3);
  await third.stop();
  await settlesAt('applications', 2);
  await settlesAt('audit', 3);
});
