// One HTTP request and its response, in either version of the protocol.
import type { IncomingHttpHeaders, OutgoingHttpHeaders } from 'node:http';
import type { Readable, Writable } from 'node:stream';
import { Refusal } from '../methods/refusal.ts';

const ACCEPTS_GZIP = /\bgzip\b(?!;q=0(?![.\d]*[1-9]))/;

export interface HttpRequest extends Readable {
  method?: string;
  url?: string;
  headers: IncomingHttpHeaders;
}

export interface HttpResponse extends Writable {
  headersSent: boolean;
  setHeader(name: string, value: string | string[]): unknown;
  addTrailers(trailers: OutgoingHttpHeaders): void;
  writeHead(status: number, headers?: OutgoingHttpHeaders): unknown;
}

export interface Exchange {
  request: HttpRequest;
  response: HttpResponse;
  /** Aborts when the response is complete or the client has gone. */
  signal: AbortSignal;
}

export function replyWithText(response: HttpResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' });
  response.end(`${text}\n`);
}

/** Counts as it reads, whatever the headers claim. Past the limit it keeps nothing, but lets the client finish. */
export function readBody(request: HttpRequest, maxBytes: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let length = 0;
    const refuse = (): void => {
      chunks.length = 0;
      request.off('data', collect).resume();
      reject(new Refusal('InvalidArgument', `the body is over the limit of ${maxBytes / 2 ** 20} MiB`));
    };
    const collect = (chunk: Buffer): void => {
      length += chunk.length;
      if (length > maxBytes) refuse();
      else chunks.push(chunk);
    };
    const cutShort = (): void => reject(new Refusal('Canceled', 'the body was cut short'));
    if (request.destroyed) cutShort();
    request.on('data', collect).on('error', cutShort).on('close', cutShort);
    request.on('end', () => resolve(Buffer.concat(chunks)));
    if (Number(request.headers['content-length']) > maxBytes) refuse();
  });
}

export function acceptsGzip({ headers }: HttpRequest): boolean {
  return ACCEPTS_GZIP.test(headers['accept-encoding'] ?? '');
}

export function queryOf({ url = '' }: HttpRequest): URLSearchParams {
  return new URLSearchParams(/\?(.*)/s.exec(url)?.[1]);
}
