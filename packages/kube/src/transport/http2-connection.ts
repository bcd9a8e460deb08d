import { once } from 'node:events';
import { connect, constants, type ClientHttp2Session } from 'node:http2';
import type { Socket } from 'node:net';
import { Connection, NotProcessed, type Incoming, type Outgoing } from './connection.ts';

const PING_INTERVAL_MS = 10_000;
const MIB = 2 ** 20;

export class Http2Connection extends Connection {
  readonly #session: ClientHttp2Session;

  constructor(socket: Socket, server: URL, onGone: (connection: Connection) => void) {
    super(socket, onGone);
    this.#session = connect(server.origin, {
      createConnection: () => socket,
      // With the default window of 64 KiB a list would take a round trip for every twenty objects.
      settings: { enablePush: false, initialWindowSize: 4 * MIB },
      // In megabytes. The default of 10 refuses requests while a few large ones are being sent.
      maxSessionMemory: 1024,
    });
    this.#session.on('error', () => this.retire());
    this.#session.once('goaway', () => this.retire());
    this.#keepProbing();
  }

  /** Until the server has stated its stream limit, Node would queue requests beyond it without a word. */
  async ready(signal: AbortSignal): Promise<void> {
    this.socket.ref();
    this.#session.once('close', () => this.#session.emit('error', new Error('the connection was closed')));
    await once(this.#session, 'remoteSettings', { signal });
    this.#session.setLocalWindowSize(16 * MIB);
    this.socket.unref();
  }

  override destroy(): void {
    this.#session.destroy(new Error('the connection was closed'));
  }

  protected get capacity(): number {
    const { closed, destroyed } = this.#session;
    return closed || destroyed ? 0 : (this.#session.remoteSettings.maxConcurrentStreams ?? Infinity);
  }

  protected start({ method, path, headers, body, signal }: Outgoing, onClosed: () => void): Promise<Incoming> {
    const stream = this.#session.request(
      { ':method': method, ':path': path, ...headers },
      { endStream: !body, signal },
    );
    if (body) stream.end(body);
    return new Promise((resolve, reject) => {
      const fail = (error: Error): void =>
        reject(stream.rstCode === constants.NGHTTP2_REFUSED_STREAM ? new NotProcessed(error.message) : error);
      let isAnswered = false;
      stream.once('response', (answer) => {
        isAnswered = true;
        resolve({ status: answer[':status'] ?? 0, headers: answer, body: stream });
      });
      stream.on('error', fail).once('close', () => {
        onClosed();
        if (!isAnswered) fail(new Error('the connection was closed'));
      });
    });
  }

  // A peer that vanishes sends no reset, and a watch on its connection would look merely quiet.
  #keepProbing(): void {
    const session = this.#session;
    let answered = true;
    const probe = setInterval(() => {
      if (!answered) session.destroy(new Error(`a ping went unanswered for ${PING_INTERVAL_MS / 1000} s`));
      answered = false;
      if (!session.destroyed) session.ping(() => (answered = true));
    }, PING_INTERVAL_MS).unref();
    session.once('close', () => clearInterval(probe));
  }
}
