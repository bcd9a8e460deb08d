// What travels in one NATS message between services.
import { parseJson, stringifyJson } from '@windlass/manifest';
import { STATUS_CODES, type StatusCode } from '@windlass/model';
import { z } from 'zod';
import { MalformedMessage } from './failures.ts';

export const MAX_MESSAGE_BYTES = 100 * 2 ** 20;

/** A responder says this often that it still works on a request, so that its silence means something. */
export const HEARTBEAT_MS = 2000;
export const FIRST_HEARTBEAT_MS = 300;

/** The header that is the same on all copies of one request. */
export const REQUEST_ID = 'Windlass-Request';

/** Stands for a packet too large for one message. */
export const Parcel = z.object({
  /** Where its sender serves it, and its key in the cache. */
  subject: z.string().regex(/^windlass\.inbox(\.[\w%-]+)+\.parcel\.[\da-f-]{36}$/),
  length: z.int().positive().max(MAX_MESSAGE_BYTES),
  digest: z.string(),
  cached: z.boolean(),
});
export type Parcel = z.infer<typeof Parcel>;

const Packet = z.discriminatedUnion('type', [
  z.object({ type: z.literal('value'), value: z.unknown(), expiresAt: z.number().optional() }),
  z.object({ type: z.literal('parcel'), parcel: Parcel }),
  z.object({ type: z.literal('working') }),
  z.object({
    type: z.literal('failure'),
    reason: z.string(),
    code: z.enum(Object.keys(STATUS_CODES) as StatusCode[]),
    message: z.string(),
  }),
]);
export type Packet = z.infer<typeof Packet>;

export function encodePacket(packet: Packet): Buffer {
  return Buffer.from(stringifyJson(packet));
}

export function decodePacket(bytes: Uint8Array): Packet {
  try {
    return Packet.parse(parseJson(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString()));
  } catch {
    // The parser's own message quotes the text, which may hold credentials.
    throw new MalformedMessage('a message on the bus is not in the form that services exchange');
  }
}

/** The value that a packet carries, as the contract of `subject` describes it. */
export function valueIn<Schema extends z.ZodType>(packet: Packet, schema: Schema, subject: string): z.output<Schema> {
  if (packet.type !== 'value') throw new MalformedMessage(`a message on ${subject} carries no value`);
  const { data, error } = schema.safeParse(packet.value);
  if (!error) return data;
  const problems = error.issues.slice(0, 3).map(({ path, message }) => `${path.join('.')}: ${message}`);
  throw new MalformedMessage(`a message on ${subject} breaks its contract: ${problems.join('; ')}`);
}
