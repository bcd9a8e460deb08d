import { Failure } from '@windlass/model';
import { annotate } from '@windlass/tracing';
import type { Msg } from 'nats';
import type { BusLog } from './connection.ts';
import type { RequestContract } from './contract.ts';
import { RequestRefused } from './failures.ts';
import type { RequestContext } from './handlers.ts';
import {
  decodePacket,
  encodePacket,
  FIRST_HEARTBEAT_MS,
  HEARTBEAT_MS,
  type Packet,
  REQUEST_ID,
  valueIn,
} from './packet.ts';
import type { Parcels } from './parcels.ts';
import type { Slots } from './slots.ts';

export interface RequestRoute {
  contract: RequestContract;
  slots: Slots;
  handle: (input: unknown, context: RequestContext) => Promise<unknown>;
}

/** A caller releases a large reply once it has it. This is for one that has gone. */
const REPLY_HOLD_MS = 60_000;

/** Answers requests. Whatever goes wrong, the caller hears of it. */
export class Responder {
  readonly #underWay = new Set<string>();

  constructor(
    private readonly parcels: Parcels,
    private readonly log: BusLog,
  ) {}

  /** Resolves once the caller has the whole reply. */
  async answer(message: Msg, route: RequestRoute): Promise<void> {
    const id = message.headers?.get(REQUEST_ID) ?? '';
    // A copy, sent while this process was stalled or cut off. Its caller still listens for the answer to the first.
    if (id && this.#underWay.has(id)) return;
    this.#underWay.add(id);
    const stopHeartbeats = sendHeartbeats(message);
    const reply = await route.slots
      .run(message.data.length, async () => this.parcels.wrap(await this.#carryOut(message, route), REPLY_HOLD_MS))
      .catch((error: unknown) => this.parcels.wrap(this.#describe(error, message.subject), REPLY_HOLD_MS))
      .finally(() => {
        stopHeartbeats();
        this.#underWay.delete(id);
      });
    message.respond(reply.bytes);
    await reply.released;
  }

  async #carryOut({ data, subject }: Msg, { contract, handle }: RequestRoute): Promise<Packet> {
    const request = await this.parcels.unwrap(decodePacket(data));
    const input = valueIn(request, contract.input, subject);
    const expiresAt = (request.type === 'value' ? request.expiresAt : undefined) ?? 0;
    if (expiresAt <= Date.now()) {
      throw new RequestRefused(`a request on ${subject} was past its deadline, or the clocks of two nodes disagree`);
    }
    return { type: 'value', value: await handle(input, contextUntil(expiresAt)) };
  }

  #describe(error: unknown, subject: string): Packet {
    annotate({ failure: error instanceof Failure ? error.reason : 'Internal' });
    if (error instanceof Failure) {
      return { type: 'failure', reason: error.reason, code: error.code, message: error.message };
    }
    // Only a Failure's message is known to be safe to show.
    this.log.error({ error, subject }, 'a handler failed unexpectedly');
    const message = `the service that answers ${subject} met an unexpected error; see its log`;
    return { type: 'failure', reason: 'Internal', code: 'Internal', message };
  }
}

function sendHeartbeats(request: Msg): () => void {
  const beat = (): boolean => request.respond(encodePacket({ type: 'working' }));
  const timers = [setTimeout(beat, FIRST_HEARTBEAT_MS).unref(), setInterval(beat, HEARTBEAT_MS).unref()];
  return () => timers.forEach(clearInterval);
}

/** Most handlers never look at the signal, and are spared its timer. */
function contextUntil(expiresAt: number): RequestContext {
  let signal: AbortSignal | undefined;
  return {
    get signal() {
      return (signal ??= AbortSignal.timeout(Math.max(0, Math.ceil(expiresAt - Date.now()))));
    },
  };
}
