import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { LOOPBACK } from '@windlass/sandbox';

/** A TCP proxy on loopback: a stretch of network that a test can break. */
export class Link {
  #state = 'whole';
  readonly #sockets = new Set();
  readonly #server = createServer({ noDelay: true }, (socket) => this.#accept(socket));

  private constructor(private readonly target) {}

  static async to(url) {
    const link = new Link(url);
    await once(link.#server.listen(0, LOOPBACK), 'listening');
    return link;
  }

  /** The target's URL, by way of this link. */
  get url() {
    return this.target.replace(`:${new URL(this.target).port}`, `:${this.#server.address().port}`);
  }

  /** Nothing passes any more, and neither end is told. */
  cut() {
    this.#state = 'cut';
    for (const socket of this.#sockets) socket.unpipe().resume();
  }

  /** As if nothing listened at the far end. */
  refuse() {
    this.#state = 'refusing';
    this.#dropAll();
  }

  /** The connections of before have lost bytes, so they end. */
  mend() {
    if (this.#state !== 'whole') this.#dropAll();
    this.#state = 'whole';
  }

  stop() {
    this.#server.close();
    this.#dropAll();
  }

  #accept(near) {
    if (this.#state === 'refusing') return near.resetAndDestroy();
    if (this.#state === 'cut') return this.#keep(near).resume();
    const far = connect({ host: LOOPBACK, port: Number(new URL(this.target).port), noDelay: true });
    this.#keep(near, far).pipe(far);
    this.#keep(far, near).pipe(near);
  }

  #keep(socket, peer = undefined) {
    this.#sockets.add(socket);
    return socket
      .on('error', () => undefined)
      .on('close', () => {
        this.#sockets.delete(socket);
        if (this.#state === 'whole') peer?.destroySoon();
      });
  }

  #dropAll() {
    for (const socket of this.#sockets) socket.destroy();
  }
}
