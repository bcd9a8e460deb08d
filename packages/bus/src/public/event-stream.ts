import { nanos, NatsError, type NatsConnection, type StreamAPI, type StreamConfig } from 'nats';
import { EVENT_STREAMS, type EventStream, subjectsIn } from './events.ts';

/** Enough to lose one node of a cluster and nothing else. */
const COPIES = 3;

/**
 * Creates a stream, or brings its settings up to date. Resolves to whether it has all its copies: a cluster that lacks
 * nodes gets fewer for now. Copies are never taken away.
 */
export async function ensureStream(nats: NatsConnection, stream: EventStream): Promise<boolean> {
  const { name, maxAgeMs, maxBytes } = EVENT_STREAMS[stream];
  const config = { name, subjects: subjectsIn(stream), max_age: nanos(maxAgeMs), max_bytes: maxBytes };
  const { streams } = await nats.jetstreamManager({ checkAPI: false });
  const existing = await copiesOf(name, streams);
  const wanted = Math.max(existing, nats.info?.cluster ? COPIES : 1);
  for (let copies = wanted; ; copies--) {
    const settings: Partial<StreamConfig> = { ...config, num_replicas: copies };
    try {
      await (existing > 0 ? streams.update(name, settings) : streams.add(settings));
      return copies === wanted;
    } catch (error) {
      if (!(error instanceof NatsError && error.api_error) || copies <= Math.max(existing, 1)) throw error;
    }
  }
}

async function copiesOf(name: string, streams: StreamAPI): Promise<number> {
  try {
    return (await streams.info(name)).config.num_replicas;
  } catch (error) {
    if (error instanceof NatsError && error.api_error?.code === 404) return 0;
    throw error;
  }
}
