import { type MessageHandler, ServerNats } from '@nestjs/microservices';
import type { Cache } from '@windlass/cache';
import { tracedFrom } from '@windlass/tracing';
import type { Msg, NatsConnection, Subscription } from 'nats';
import { lastValueFrom } from 'rxjs';
import type { BusConnection, BusLog } from './connection.ts';
import type { Binding } from './handlers.ts';
import { decodePacket, valueIn } from './packet.ts';
import { expectsReply, Parcels } from './parcels.ts';
import { Responder } from './responder.ts';
import { Slots } from './slots.ts';
import { subjectOf } from './subjects.ts';
import { originOf } from './trace.ts';

export interface BusServerOptions {
  connection: BusConnection;
  cache: Cache;
  log: BusLog;
  /** Where this process answers addressed requests. */
  address: string;
}

/** Queue groups are told apart by their subject, so one name serves all. */
const QUEUE = 'windlass';

/** Nest's NATS server, on the process's one connection, serving the methods marked `@Handles` and `@Hears`. */
export class BusServer extends ServerNats {
  readonly #options: BusServerOptions;
  readonly #parcels: Parcels;
  readonly #responder: Responder;
  readonly #subscriptions: Subscription[] = [];
  readonly #inFlight = new Set<Promise<void>>();

  constructor(options: BusServerOptions) {
    super({});
    this.#options = options;
    this.#parcels = new Parcels(options.connection, options.cache);
    this.#responder = new Responder(this.#parcels, options.log);
  }

  override createNatsClient(): Promise<NatsConnection> {
    return this.#options.connection.established;
  }

  override async handleStatusUpdates(): Promise<void> {
    // The connection follows its own state.
  }

  /** Reports the start only once NATS knows the subscriptions, so that whoever sees us ready can reach us. */
  override start(callback: () => void): void {
    const nats = this.unwrap<NatsConnection>();
    for (const handler of this.messageHandlers.values()) this.#bind(nats, handler);
    nats.flush().then(callback, callback);
  }

  /** Takes no more messages, and resolves once those already taken are answered. */
  async drain(): Promise<void> {
    const subscriptions = this.#subscriptions.splice(0);
    if (this.#options.connection.isConnected) await Promise.allSettled(subscriptions.map((each) => each.drain()));
    else for (const each of subscriptions) each.unsubscribe();
    await Promise.all(this.#inFlight);
  }

  override async close(): Promise<void> {
    // The connection outlives the application, whose shutdown hooks may still use it.
  }

  #bind(nats: NatsConnection, handler: MessageHandler): void {
    const binding = handler.extras as Binding;
    const handle = (input: unknown, context?: object): Promise<unknown> =>
      lastValueFrom(this.transformToObservable(handler(input, context)), { defaultValue: undefined });

    if ('contract' in binding) {
      const { contract, concurrency } = binding;
      const route = { contract, handle, slots: new Slots(contract.subject, concurrency) };
      this.#subscribe(nats, subjectOf(contract, this.#options.address), QUEUE, async (message) => {
        if (!expectsReply(message)) return;
        const span = { name: contract.subject, kind: 'server' } as const;
        await tracedFrom(originOf(message), span, () => this.#responder.answer(message, route));
      });
    } else {
      const { subject, payload } = binding.notice;
      const slots = new Slots(subject, binding.concurrency);
      this.#subscribe(nats, subject, undefined, async (message) => {
        const hear = async (): Promise<unknown> =>
          handle(valueIn(await this.#parcels.unwrap(decodePacket(message.data)), payload, subject));
        await tracedFrom(originOf(message), { name: subject, kind: 'consumer' }, () =>
          slots.run(message.data.length, hear),
        );
      });
    }
  }

  #subscribe(
    nats: NatsConnection,
    subject: string,
    queue: string | undefined,
    receive: (message: Msg) => Promise<void>,
  ): void {
    const report = (error: unknown): void => this.#options.log.error({ error, subject }, 'a message was not handled');
    const callback = (error: Error | null, message: Msg): void => {
      if (error) {
        report(error);
        return;
      }
      const work = receive(message)
        .catch(report)
        .finally(() => this.#inFlight.delete(work));
      this.#inFlight.add(work);
    };
    this.#subscriptions.push(nats.subscribe(subject, { queue, callback }));
  }
}
