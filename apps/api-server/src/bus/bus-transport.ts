import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { BusConnection, type Command, serveCommands } from '@windlass/bus';
import { Log, Runtime } from '@windlass/service';
import { originIn, tracedFrom } from '@windlass/tracing';
import { Dispatcher, type ServedMethod } from '../methods/dispatcher.ts';
import { parseJsonObject, readJsonInput } from '../methods/json-input.ts';
import { encodeReply } from '../methods/json-reply.ts';
import { busNameOf, isOnBus } from '../methods/method.ts';
import { Refusal } from '../methods/refusal.ts';
import { tokenIn } from '../rest/credentials.ts';

/** NATS does not say when a caller has gone. This is as long as any method waits. */
const DEADLINE_MS = 300_000;

/** Serves every unary method on the public bus. */
@Injectable()
export class BusTransport implements OnApplicationBootstrap {
  readonly #methods = new Map<string, ServedMethod>();

  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly connection: BusConnection,
    private readonly runtime: Runtime,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    for (const served of this.dispatcher.servedMethods()) {
      if (isOnBus(served.method)) this.#methods.set(busNameOf(served.method), served);
    }
    // The other transports must not wait for NATS.
    const handle = (command: Command): Promise<Buffer> =>
      tracedFrom(originIn(command.header('traceparent')), { name: 'command', kind: 'server' }, () =>
        this.#call(command),
      );
    const serving = serveCommands({ connection: this.connection, log: this.log, handle });
    serving
      .then((drain) => this.runtime.onDrain(drain))
      .catch((error: unknown) => {
        this.log.warn({ error }, 'not serving the public bus');
      });
  }

  async #call({ name, body, header }: Command): Promise<Buffer> {
    const served = this.#methods.get(name);
    if (!served) throw new Refusal('Unimplemented', `unknown method ${name}`);
    const { input, output } = served.method;
    try {
      const reply = await this.dispatcher.call(served, {
        transport: 'bus',
        signal: AbortSignal.timeout(DEADLINE_MS),
        token: tokenIn({ authorization: header('Authorization') }),
        idempotencyKey: header('Idempotency-Key'),
        setToken: () => undefined,
        readInput: () => Promise.resolve(readJsonInput(input, parseJsonObject(body))),
      });
      return encodeReply(output, reply);
    } catch (error) {
      throw this.dispatcher.failureOf(error, name);
    }
  }
}
