import type { Duplex } from 'node:stream';
import { Failure, messageOf } from '@windlass/model';
import type { Access } from '../access/access.ts';
import type { Credential } from '../access/credentials.ts';
import { KubeUnreachable } from '../errors.ts';
import { pause, unlessAborted } from '../waiting.ts';
import { NotProcessed, type Incoming } from './connection.ts';
import { Deadline } from './deadline.ts';
import { type KubeExchange, kubeExchanges } from './exchanges.ts';
import { NotConnected, Pool } from './pool.ts';
import { contentOf, linesOf, refusalOf } from './reply.ts';
import { encodeRequest, type KubeRequest, type Sender } from './request.ts';
import { delayAfterBreak, delayAfterRefusal } from './retry.ts';
import { openWebSocket } from './web-socket.ts';

/** A little over the minute after which the API server gives up by itself, and can say why. */
const REQUEST_DEADLINE_MS = 65_000;
const STREAM_OPENING_MS = 20_000;

interface Link extends Access {
  /** Apart, so that streams, which stay open, never take the places of requests. */
  pools: { requests: Pool; streams: Pool };
}

interface Call {
  request: KubeRequest;
  sender: Sender;
  lane: keyof Link['pools'];
  deadline: Deadline;
  wasSent?: boolean;
}

/** Carries requests to one cluster: logs in, keeps to deadlines, and repeats what is safe to repeat. */
export class Transport {
  readonly #loadAccess: () => Promise<Access>;
  #loading?: Promise<Link>;
  #link?: Link;
  #closed = false;

  constructor(loadAccess: () => Promise<Access>) {
    this.#loadAccess = loadAccess;
  }

  async request(request: KubeRequest, sender: Sender): Promise<unknown> {
    const deadline = new Deadline(request.deadlineMs ?? REQUEST_DEADLINE_MS, request.signal);
    try {
      return await this.#exchange({ request, sender, lane: 'requests', deadline }, contentOf);
    } finally {
      deadline.clear();
    }
  }

  /** Yields an empty line once the server has accepted the request, then the lines of its answer. */
  async *stream(request: KubeRequest, sender: Sender): AsyncGenerator<string> {
    const deadline = new Deadline(STREAM_OPENING_MS, request.signal);
    let reply: Incoming | undefined;
    try {
      reply = await this.#exchange({ request, sender, lane: 'streams', deadline }, (accepted) => accepted);
      deadline.extend(request.deadlineMs ?? REQUEST_DEADLINE_MS);
      yield '';
      yield* linesOf(reply);
    } catch (error) {
      throw reply ? this.#failureOf(error, request, deadline) : error;
    } finally {
      reply?.body.destroy();
      deadline.clear();
    }
  }

  async webSocket(request: KubeRequest, sender: Sender, protocol: string): Promise<Duplex> {
    try {
      return await openWebSocket(this.#link ?? (await this.#open()), request, sender, protocol);
    } catch (cause) {
      throw cause instanceof Failure
        ? cause
        : new KubeUnreachable(`cannot reach ${this.#server}: ${messageOf(cause)}`, { cause });
    }
  }

  close(): void {
    this.#closed = true;
    for (const pool of Object.values(this.#link?.pools ?? {})) pool.close();
  }

  async #exchange<T>(call: Call, read: (reply: Incoming) => T | Promise<T>): Promise<T> {
    const { request, deadline } = call;
    for (let number = 1; ; number++) {
      const attempt = { number, isRead: request.method === 'GET' };
      let delayMs: number | undefined;
      try {
        const reply = await this.#sendLoggedIn(call);
        if (reply.status < 300) return await read(reply);
        delayMs = delayAfterRefusal(reply, attempt);
        throw await refusalOf(reply, this.#server);
      } catch (error) {
        delayMs ??= delayAfterBreak(error, attempt);
        const failure = this.#failureOf(error, request, deadline);
        if (delayMs === undefined || delayMs >= deadline.remainingMs || deadline.signal.aborted) throw failure;
        await pause(delayMs, deadline.signal);
      }
    }
  }

  /** A token can be revoked or replaced before its time, so a refused one is renewed once. */
  async #sendLoggedIn(call: Call): Promise<Incoming> {
    const { signal } = call.deadline;
    const link = this.#link ?? (await unlessAborted(this.#open(), signal));
    const credential = await unlessAborted(link.credentials.current(), signal);
    const reply = await this.#send(link, credential, call);
    if (reply.status !== 401 || !link.credentials.refused(credential)) return reply;
    reply.body.resume();
    return this.#send(link, await unlessAborted(link.credentials.current(), signal), call);
  }

  #send(link: Link, credential: Credential, call: Call): Promise<Incoming> {
    const { request, sender, lane, deadline } = call;
    if (this.#closed) throw new NotConnected('the client was closed');
    const outgoing = encodeRequest(request, {
      server: link.endpoint.server,
      authorization: credential.authorization,
      impersonate: sender.impersonate ?? link.impersonate,
      gzip: link.endpoint.compression && lane === 'requests',
    });
    const guard = request.method === 'GET' ? undefined : sender.assertMayWrite;
    const reply = link.pools[lane].send(
      { ...outgoing, signal: deadline.signal },
      credential,
      guard && forbidding(guard),
    );
    return reported(reply, call, { server: link.endpoint.server, sentBytes: outgoing.body?.length ?? 0 });
  }

  #open(): Promise<Link> {
    return (this.#loading ??= this.#loadAccess()
      .then((access) => {
        const pools = { requests: new Pool(access.endpoint), streams: new Pool(access.endpoint) };
        return (this.#link = { ...access, pools });
      })
      .finally(() => (this.#loading = undefined)));
  }

  get #server(): string {
    const { server, proxy } = this.#link?.endpoint ?? {};
    return `${server?.origin ?? 'the cluster'}${proxy ? ` (through the proxy ${proxy.host})` : ''}`;
  }

  #failureOf(error: unknown, { method, signal }: KubeRequest, deadline: Deadline): unknown {
    if (signal?.aborted) return signal.reason;
    if (error instanceof WriteForbidden) return error.cause;
    if (error instanceof Failure) return error;
    const isInDoubt = method !== 'GET' && !(error instanceof NotConnected || error instanceof NotProcessed);
    const doubt = isInDoubt ? '; the change may have been made' : '';
    const reason = messageOf(deadline.signal.reason ?? error).trim();
    return new KubeUnreachable(`cannot reach ${this.#server}: ${reason}${doubt}`, { cause: error });
  }
}

/** A request that a guard kept back, or that its caller gave up, says nothing of the cluster. */
async function reported(
  reply: Promise<Incoming>,
  call: Call,
  sent: Pick<KubeExchange, 'server' | 'sentBytes'>,
): Promise<Incoming> {
  const { request, wasSent: isRepeat = false } = call;
  const started = performance.now();
  const tell = (status?: number): void =>
    kubeExchanges.tell({ ...sent, request, isRepeat, status, seconds: (performance.now() - started) / 1000 });
  call.wasSent = true;
  try {
    tell((await reply).status);
  } catch (error) {
    if (!(error instanceof WriteForbidden || request.signal?.aborted)) tell();
  }
  return reply;
}

/** Carries whatever a guard throws past the handling of network errors. */
class WriteForbidden extends Error {}

function forbidding(guard: () => void): () => void {
  return () => {
    try {
      guard();
    } catch (cause) {
      throw new WriteForbidden(messageOf(cause), { cause });
    }
  };
}
