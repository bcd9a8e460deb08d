import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { fieldAt, parseJsonIfValid } from '@windlass/manifest';
import { KubeError, KubeUnreachable, type Status } from '../errors.ts';
import type { Incoming } from './connection.ts';

/** Enough for the whole report of a readiness check. */
const EXCERPT_LENGTH = 8000;

/** Refusals that mean the same from a proxy as from the server behind it. */
const GATEKEEPING = [401, 403, 413, 429];

/** The JSON of a successful reply, or its text if it is declared as such. */
export async function contentOf(reply: Incoming): Promise<unknown> {
  const text = await textOf(reply);
  const type = reply.headers['content-type'] ?? 'a body of no type';
  if (type.startsWith('text/plain') || reply.status === 204) return text;
  const content = parseJsonIfValid(text);
  if (content === undefined) throw new Error(`it answered with ${type} that is not valid JSON`);
  return content;
}

/** Only Kubernetes can say that an object is missing or in conflict. A proxy's 404 says nothing about the cluster. */
export async function refusalOf(reply: Incoming, server: string): Promise<KubeError | KubeUnreachable> {
  const { status, headers } = reply;
  const text = await textOf(reply);
  const content = parseJsonIfValid(text);
  if (fieldAt(content, 'kind') === 'Status') return new KubeError({ ...(content as unknown as Status), code: status });
  const message = headers['content-type']?.includes('html') ? '' : text.trim().slice(0, EXCERPT_LENGTH);
  if (headers['audit-id'] || GATEKEEPING.includes(status)) return new KubeError({ code: status, message });
  return new KubeUnreachable(
    `something other than Kubernetes answered for ${server}, with status ${status}. ${message}`.trim(),
  );
}

/** Whole lines only: what is left when the body ends was cut off. */
export async function* linesOf(reply: Incoming): AsyncGenerator<string> {
  let unfinished = '';
  for await (const chunk of decoded(reply) as AsyncIterable<string>) {
    const lines = chunk.split('\n');
    lines[0] = unfinished + (lines[0] ?? '');
    unfinished = lines.pop() ?? '';
    yield* lines.filter(Boolean);
  }
}

/** By events, since iterating over a stream costs more than the rest of a small request. */
function textOf(reply: Incoming): Promise<string> {
  return new Promise((resolve, reject) => {
    let text = '';
    const body = decoded(reply);
    const cutShort = (): void => reject(body.errored ?? new Error('the connection was closed'));
    if (body.destroyed) cutShort();
    body.on('data', (chunk: string) => (text += chunk)).on('error', reject);
    body.on('end', () => resolve(text)).on('close', () => body.readableEnded || cutShort());
  });
}

function decoded({ headers, body }: Incoming): Readable {
  // The pipeline hands an error of the body on to its reader.
  const bytes: Readable =
    headers['content-encoding'] === 'gzip' ? pipeline(body, createGunzip(), () => undefined) : body;
  return bytes.setEncoding('utf8');
}
