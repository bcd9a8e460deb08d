import { randomUUID } from 'node:crypto';
import { ClientNats } from '@nestjs/microservices';
import { messageOf } from '@windlass/model';
import type { NatsConnection } from 'nats';
import { firstValueFrom, map, mergeMap, Subject } from 'rxjs';
import type { BusConnection } from './connection.ts';
import { BusUnavailable, MalformedMessage } from './failures.ts';
import { decodePacket, type Packet, REQUEST_ID } from './packet.ts';
import { Silence } from './silence.ts';
import { headersOfTrace } from './trace.ts';

interface Terms {
  deadlineMs: number;
  repeatable?: boolean;
  signal?: AbortSignal;
}

/** Nest's NATS client, on the process's one connection, with an end to every wait. */
export class BusClient extends ClientNats {
  constructor(private readonly connection: BusConnection) {
    super({
      inboxPrefix: connection.inbox,
      serializer: { serialize: ({ data: message }: { data: object }) => message },
      deserializer: { deserialize: (response: Uint8Array) => ({ response }) },
    });
  }

  override createClient(): Promise<NatsConnection> {
    return this.connection.established;
  }

  /** The connection follows its own state. Nest would log it a second time, and reject calls with a bare string. */
  override async handleStatusUpdates(): Promise<void> {
    // Nothing to do.
  }

  /**
   * Sends a request and resolves to the reply. NATS hands work to a frozen replica or node until pings have shown it up,
   * so copies of a repeatable request follow until somebody is heard to work on it. The first reply counts.
   */
  exchange(subject: string, request: Buffer, { deadlineMs, repeatable, signal }: Terms): Promise<Packet> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const fail = (error: Error): void => {
        finish();
        reject(error);
      };
      const giveUp = (why: string): void => fail(new BusUnavailable(`no answer on ${subject}: ${why}`));
      const abort = (): void => fail(signal?.reason as Error);

      const copies = new Subject<void>();
      const silence = new Silence({
        onDoubt: () => {
          if (repeatable && this.connection.isConnected) copies.next();
        },
        onLost: () => giveUp('the responder fell silent'),
      });
      const deadline = setTimeout(giveUp, deadlineMs, `the deadline of ${deadlineMs / 1000} s passed`);
      signal?.addEventListener('abort', abort);

      const message = { data: request, headers: headersOfTrace() };
      message.headers.set(REQUEST_ID, randomUUID());
      const replies = copies
        .pipe(
          mergeMap(() => this.send<Uint8Array>(subject, message)),
          map(decodePacket),
        )
        .subscribe({
          next: (packet) => {
            silence.broken();
            if (packet.type === 'working') return;
            finish();
            resolve(packet);
          },
          error: (error) => (error instanceof MalformedMessage ? fail(error) : giveUp(causeOf(error))),
        });
      copies.next();

      function finish(): void {
        silence.stopMeasuring();
        clearTimeout(deadline);
        signal?.removeEventListener('abort', abort);
        replies.unsubscribe();
      }
    });
  }

  async broadcast(subject: string, notice: Buffer): Promise<void> {
    await firstValueFrom(this.emit(subject, { data: notice, headers: headersOfTrace() })).catch((error: unknown) => {
      throw new BusUnavailable(`cannot publish on ${subject}: ${messageOf(error)}`);
    });
  }
}

/** NATS answers with an empty message when nobody subscribes, which Nest reports as an empty response. */
function causeOf(error: unknown): string {
  return messageOf(error).startsWith('Empty response') ? 'no service is there to give one' : messageOf(error);
}
