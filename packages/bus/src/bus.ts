import type { Cache } from '@windlass/cache';
import { Failure } from '@windlass/model';
import { traced } from '@windlass/tracing';
import { BusClient } from './bus-client.ts';
import type { BusConnection } from './connection.ts';
import type { InputOf, NoticeContract, OutputOf, PayloadOf, RequestContract } from './contract.ts';
import { RemoteFailure } from './failures.ts';
import { valueIn } from './packet.ts';
import { Parcels } from './parcels.ts';
import { subjectOf } from './subjects.ts';

export interface RequestOptions {
  /** Who answers, for an addressed contract. */
  to?: string;
  /** Ends the wait, with the signal's reason. The responder may still carry the request out. */
  signal?: AbortSignal;
  /** In place of the contract's. */
  deadlineMs?: number;
}

export interface BusCall {
  /** The contract's, without any address. */
  subject: string;
  /** `OK`, or the failure's code. */
  code: string;
  seconds: number;
}

/** Nobody says when a notice has been read by all, so a large one is held for a fixed time. */
const NOTICE_HOLD_MS = 30_000;

/** How a service speaks to the others. Messages of any size up to 100 MiB travel the same to their callers. */
export class Bus {
  readonly #client: BusClient;
  readonly #parcels: Parcels;

  constructor(
    connection: BusConnection,
    cache: Cache,
    private readonly onCall?: (call: BusCall) => void,
  ) {
    this.#client = new BusClient(connection);
    this.#parcels = new Parcels(connection, cache);
  }

  /**
   * Rejects with a `RemoteFailure` if the handler failed, and with `BusUnavailable` if no answer came: at once where
   * nobody listens, within ten seconds where the responder died or hangs, and otherwise at the deadline.
   */
  async request<Contract extends RequestContract>(
    contract: Contract,
    input: InputOf<Contract>,
    options: RequestOptions = {},
  ): Promise<OutputOf<Contract>> {
    const started = performance.now();
    let code = 'OK';
    try {
      return await traced({ name: contract.subject, kind: 'client' }, () => this.#request(contract, input, options));
    } catch (error) {
      code = error instanceof Failure ? error.code : 'Canceled';
      throw error;
    } finally {
      this.onCall?.({ subject: contract.subject, code, seconds: (performance.now() - started) / 1000 });
    }
  }

  /** Resolves once the notice is on its way, which does not mean that anybody hears it. */
  async announce<Notice extends NoticeContract>(notice: Notice, payload: PayloadOf<Notice>): Promise<void> {
    const { bytes } = await this.#parcels.wrap({ type: 'value', value: payload }, NOTICE_HOLD_MS);
    await this.#client.broadcast(notice.subject, bytes);
  }

  async #request<Contract extends RequestContract>(
    contract: Contract,
    input: InputOf<Contract>,
    { to, signal, deadlineMs = contract.deadlineMs }: RequestOptions,
  ): Promise<OutputOf<Contract>> {
    const subject = subjectOf(contract, to);
    const expiresAt = Date.now() + deadlineMs;
    const request = await this.#parcels.wrap({ type: 'value', value: input, expiresAt }, deadlineMs);
    const terms = { deadlineMs, signal, repeatable: contract.repeatable };
    const answer = await this.#client.exchange(subject, request.bytes, terms).finally(request.release);
    const reply = await this.#parcels.unwrap(answer, { release: true });
    if (reply.type === 'failure') throw new RemoteFailure(reply);
    return valueIn<Contract['output']>(reply, contract.output, subject);
  }
}
