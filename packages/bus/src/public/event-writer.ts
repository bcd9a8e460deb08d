import { setTimeout as sleep } from 'node:timers/promises';
import { stringifyJson } from '@windlass/manifest';
import { messageOf } from '@windlass/model';
import type { NatsConnection } from 'nats';
import type { BusConnection, BusLog } from '../connection.ts';
import { ensureStream } from './event-stream.ts';
import { envelop, type EventStream, eventSubject, type Occurrence } from './events.ts';

export interface EventWriterOptions {
  connection: BusConnection;
  log: BusLog;
  stream: EventStream;
  /** The CloudEvents source. */
  source: string;
}

interface Pending {
  subject: string;
  id: string;
  text: string;
}

const MAX_PENDING = 10_000;
const FLUSH_MS = 3000;
const MISSING_COPIES_RETRY_MS = 60_000;

/** A cluster stores nothing while it elects a leader, which takes some seconds after it has lost a node. */
const IN_CLUSTER = { attempts: 15, pauseMs: 1000 };
const ALONE = { attempts: 3, pauseMs: 0 };

/** Publishes one stream's events, in order and in the background. They wait while NATS is down, up to a limit. */
export class EventWriter {
  readonly #pending: Pending[] = [];
  #sending?: Promise<void>;
  /** NATS may have lost the stream whenever the connection is new, or an event went unacknowledged. */
  #streamIsKnownUntil = 0;
  #isClosed = false;

  constructor(private readonly options: EventWriterOptions) {
    options.connection.onConnected(() => (this.#streamIsKnownUntil = 0));
  }

  publish(occurrence: Occurrence): void {
    const [event, subject] = [envelop(occurrence, this.options.source), eventSubject(occurrence)];
    if (this.#pending.length >= MAX_PENDING) {
      this.options.log.warn({ subject }, `dropped an event: the limit of ${MAX_PENDING} waiting events is reached`);
      return;
    }
    this.#pending.push({ subject, id: event.id, text: stringifyJson(event) });
    this.#sending ??= this.#sendAll();
  }

  /** Gives what still waits a moment to leave. */
  async close(): Promise<void> {
    await Promise.race([this.#sending, sleep(FLUSH_MS, null, { ref: false })]);
    this.#isClosed = true;
  }

  async #sendAll(): Promise<void> {
    for (let event = this.#pending.shift(); event; event = this.#pending.shift()) await this.#send(event);
    this.#sending = undefined;
  }

  async #send({ subject, id, text }: Pending): Promise<void> {
    const { connection, log } = this.options;
    for (let failures = 0; !this.#isClosed;) {
      try {
        const nats = await connection.ready();
        if (Date.now() >= this.#streamIsKnownUntil) await this.#ensureStream(nats);
        await nats.jetstream().publish(subject, text, { msgID: id });
        return;
      } catch (error) {
        this.#streamIsKnownUntil = 0;
        if (!connection.isConnected) continue;
        const { attempts, pauseMs } = (await connection.established).info?.cluster ? IN_CLUSTER : ALONE;
        if (++failures >= attempts) {
          log.error({ error: messageOf(error), subject }, 'an event was not stored');
          return;
        }
        await sleep(pauseMs, null, { ref: false });
      }
    }
  }

  /** Never rejects: those who listen can hear an event that no stream keeps. */
  async #ensureStream(nats: NatsConnection): Promise<void> {
    const { stream, log } = this.options;
    try {
      this.#streamIsKnownUntil = (await ensureStream(nats, stream)) ? Infinity : Date.now() + MISSING_COPIES_RETRY_MS;
    } catch (error) {
      log.warn({ error: messageOf(error), stream }, 'cannot create the stream');
    }
  }
}
