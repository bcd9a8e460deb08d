import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@windlass/model';
import { connect, Events, type NatsConnection } from 'nats';
import { BusUnavailable } from './failures.ts';
import { inboxOf } from './subjects.ts';

export interface BusLogin {
  /** One server, or the nodes of a cluster with commas between them. */
  url: string;
  user: string;
  password?: string;
  /** The authorities to trust in place of the system's. It, or a `tls://` address, makes TLS a requirement. */
  caFile?: string;
}

export type BusLog = Record<'info' | 'warn' | 'error', (fields: object, message: string) => void>;

const RETRY_MS = 250;

/** How long a call waits for a connection: enough for NATS to restart, and short enough for a person. */
const CONNECTION_WAIT_MS = 3000;

/** A process's one connection to NATS. It is made, and made again, for as long as it takes. */
export class BusConnection {
  readonly inbox: string;
  /** Resolves at the first connection. The object stays the same from then on. */
  readonly established: Promise<NatsConnection>;

  readonly #log: BusLog;
  readonly #events = new EventEmitter().setMaxListeners(0);
  readonly #closing = new AbortController();
  #nats?: NatsConnection;
  #isConnected = false;

  constructor(login: BusLogin, log: BusLog) {
    this.inbox = inboxOf(login.user);
    this.#log = log;
    this.established = this.#establish(login);
    // It rejects only when closed first, which matters to nobody unless they wait for it.
    this.established.catch(() => undefined);
  }

  get isConnected(): boolean {
    return this.#isConnected;
  }

  /** The connection, once it is up. */
  async ready(): Promise<NatsConnection> {
    if (!this.#isConnected) {
      await once(this.#events, 'connected', { signal: AbortSignal.timeout(CONNECTION_WAIT_MS) }).catch(() => {
        throw new BusUnavailable('there is no connection to NATS');
      });
    }
    return this.established;
  }

  /** Calls back whenever the connection is made, or made again. */
  onConnected(listener: () => void): void {
    this.#events.on('connected', listener);
  }

  /** Sends what is still buffered, if NATS takes it promptly. */
  async close(): Promise<void> {
    this.#closing.abort();
    if (this.#isConnected)
      await Promise.race([this.#nats?.flush(), sleep(1000, null, { ref: false })]).catch(() => null);
    this.#isConnected = false;
    await this.#nats?.close();
  }

  // The client's own `waitOnFirstConnect` would hide a wrong password or address for ever.
  async #establish(login: BusLogin): Promise<NatsConnection> {
    const { signal } = this.#closing;
    let lastProblem: string | undefined;
    while (!this.#nats) {
      try {
        this.#nats = await this.#dial(login);
      } catch (error) {
        // That word is all that the client says of a server without it.
        const problem = messageOf(error).replace(/^tls$/, 'TLS is required, and the server does not offer it');
        if (problem !== lastProblem) this.#log.warn({ error: problem }, 'cannot connect to NATS');
        lastProblem = problem;
        await sleep(RETRY_MS * (1 + Math.random()), null, { signal });
      }
    }
    if (signal.aborted) await this.#nats.close();
    else void this.#follow(this.#nats);
    return this.#nats;
  }

  #dial({ url, user, password, caFile }: BusLogin): Promise<NatsConnection> {
    return connect({
      servers: url.split(',').map((server) => server.trim()),
      user,
      pass: password,
      name: user,
      // The client ignores the scheme, and would send the password in the clear to a server that offers no TLS.
      tls: caFile || url.includes('tls://') ? { caFile } : undefined,
      inboxPrefix: this.inbox,
      maxReconnectAttempts: -1,
      reconnectTimeWait: RETRY_MS,
      ignoreAuthErrorAbort: true,
      timeout: 3000,
      // Only pings show a server that hangs, or a connection that was cut without a word.
      pingInterval: 1500,
      maxPingOut: 3,
      noAsyncTraces: true,
    });
  }

  async #follow(nats: NatsConnection): Promise<void> {
    this.#connected();
    for await (const { type, data, permissionContext } of nats.status()) {
      if (type === Events.Reconnect) this.#connected();
      if (type === Events.Error) this.#log.error({ error: data, ...permissionContext }, 'NATS refused an operation');
      if (type === Events.Disconnect) {
        this.#isConnected = false;
        this.#log.warn({}, 'lost the connection to NATS');
      }
    }
  }

  #connected(): void {
    this.#isConnected = true;
    this.#log.info({}, 'connected to NATS');
    this.#events.emit('connected');
  }
}
