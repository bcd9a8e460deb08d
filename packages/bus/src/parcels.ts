import { createHash, randomUUID } from 'node:crypto';
import type { Cache } from '@windlass/cache';
import { TRACE_HEADER_BYTES } from '@windlass/tracing';
import type { Msg, NatsConnection } from 'nats';
import type { BusConnection } from './connection.ts';
import { BusUnavailable, MessageTooLarge } from './failures.ts';
import { decodePacket, encodePacket, MAX_MESSAGE_BYTES, type Packet, type Parcel } from './packet.ts';
import { INBOX_ROOT } from './subjects.ts';

/** The most that goes into one NATS message, unless the server allows less. */
const CHUNK_BYTES = 512 * 1024;
const CHUNK_DEADLINE_MS = 10_000;

export interface Wrapped {
  /** Fits one NATS message. */
  bytes: Buffer;
  /** Resolves once nothing is held for the receiver any more. */
  released: Promise<void>;
  release: () => void;
}

/**
 * Carries packets of any size. A large one goes into the cache, and its sender also serves it in chunks, for a
 * receiver that has no Redis or finds the entry gone. On the parcel's subject, a request holds the offset of the
 * chunk that it wants, and a message that asks for no reply releases the parcel.
 */
export class Parcels {
  constructor(
    private readonly connection: BusConnection,
    private readonly cache: Cache,
  ) {}

  async wrap(packet: Packet, holdMs: number): Promise<Wrapped> {
    const bytes = encodePacket(packet);
    if (bytes.length > MAX_MESSAGE_BYTES) {
      const size = (bytes.length / 2 ** 20).toFixed(1);
      throw new MessageTooLarge(`${size} MiB is over the limit of ${MAX_MESSAGE_BYTES / 2 ** 20} MiB between services`);
    }
    const nats = await this.connection.ready();
    const chunkBytes = Math.min(CHUNK_BYTES, (nats.info?.max_payload ?? Infinity) - TRACE_HEADER_BYTES);
    if (bytes.length <= chunkBytes) return { bytes, released: Promise.resolve(), release: () => undefined };

    const subject = `${this.connection.inbox}.parcel.${randomUUID()}`;
    const cached = await this.cache.set(subject, bytes, holdMs);
    const { release, released } = serve(nats, { subject, bytes, chunkBytes, holdMs });
    return {
      bytes: encodePacket({
        type: 'parcel',
        parcel: { subject, length: bytes.length, digest: digestOf(bytes), cached },
      }),
      released: cached ? released.then(() => this.cache.delete(subject)) : released,
      release,
    };
  }

  /** The packet itself, or the one that it stands for. Its only receiver may let the sender release it. */
  async unwrap(packet: Packet, { release = false } = {}): Promise<Packet> {
    if (packet.type !== 'parcel') return packet;
    const { parcel } = packet;
    const nats = await this.connection.established;
    const bytes = (parcel.cached ? await this.cache.get(parcel.subject) : undefined) ?? (await pull(nats, parcel));
    if (release) nats.publish(parcel.subject);
    if (bytes.length !== parcel.length || digestOf(bytes) !== parcel.digest) {
      throw new BusUnavailable('a large message arrived damaged');
    }
    return decodePacket(bytes);
  }
}

/** Whether a message asks for a reply, in an inbox. Its sender could name any subject, and we might be allowed it. */
export function expectsReply(message: Msg): boolean {
  return message.reply?.startsWith(`${INBOX_ROOT}.`) ?? false;
}

function serve(
  nats: NatsConnection,
  { subject, bytes, chunkBytes, holdMs }: { subject: string; bytes: Buffer; chunkBytes: number; holdMs: number },
): Omit<Wrapped, 'bytes'> {
  const subscription = nats.subscribe(subject, {
    callback: (error, message) => {
      if (error || !expectsReply(message)) {
        release();
        return;
      }
      const offset = Number(message.string());
      message.respond(bytes.subarray(offset, offset + chunkBytes));
    },
  });
  const timer = setTimeout(release, holdMs).unref();
  function release(): void {
    clearTimeout(timer);
    subscription.unsubscribe();
  }
  return { release, released: subscription.closed };
}

async function pull(nats: NatsConnection, { subject, length }: Parcel): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  for (let offset = 0; offset < length;) {
    const reply = await nats.request(subject, String(offset), { timeout: CHUNK_DEADLINE_MS }).catch(() => undefined);
    if (!reply?.data.length) throw new BusUnavailable('the sender of a large message went away before all had arrived');
    chunks.push(reply.data);
    offset += reply.data.length;
  }
  return Buffer.concat(chunks);
}

function digestOf(bytes: Buffer): string {
  return createHash('sha256').update(bytes).digest('base64url');
}
