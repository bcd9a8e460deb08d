import { STATUS_CODES } from 'node:http';
import { parseJsonIfValid, stringifyJson } from '@windlass/manifest';
import type { Dispatcher } from 'undici';
import type { z } from 'zod';
import { SendFailed } from '../send-failed.ts';

const MAX_REDIRECTS = 10;
const MAX_REPLY_BYTES = 8 * 1024 * 1024;
const LONGEST_RETRY_AFTER_MS = 3_600_000;

type Headers = Record<string, string | undefined>;

export interface HttpRequest {
  url: string;
  method: string;
  headers?: Headers;
  body?: string;
  timeoutMs?: number;
}

export class Reply {
  constructor(
    readonly status: number,
    readonly headers: Record<string, string | string[] | undefined>,
    readonly text: string,
  ) {}

  json<T>(schema: z.ZodType<T>): T {
    const { data, error } = schema.safeParse(parseJsonIfValid(this.text));
    if (error) throw new SendFailed('the receiver did not answer with the expected JSON');
    return data;
  }
}

/** An answer other than 2xx. */
export class Refused extends SendFailed {
  constructor(readonly reply: Reply) {
    const { status, headers } = reply;
    const retryAfterMs = retryAfterOf(String(headers['retry-after'] ?? ''));
    const isTransient = status === 408 || status === 429 || status >= 500 || retryAfterMs !== undefined;
    super(`the receiver answered ${status} ${STATUS_CODES[status] ?? ''}`.trim(), { isTransient, retryAfterMs });
  }
}

/** The requests of one attempt. */
export class Http {
  constructor(
    private readonly poolFor: (host: string) => Promise<Dispatcher>,
    private readonly signal: AbortSignal,
  ) {}

  post(url: string, json: unknown, headers?: Headers): Promise<Reply> {
    const body = stringifyJson(json);
    return this.send({ url, method: 'POST', headers: { 'content-type': 'application/json', ...headers }, body });
  }

  /** Follows redirects, but takes neither a header nor a body to another origin. */
  async send(first: HttpRequest): Promise<Reply> {
    let sent = first;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const url = httpUrl(sent.url);
      const reply = await this.#exchange(url, sent);
      const { status, headers } = reply;
      if (status < 300) return reply;
      if (status >= 400 || typeof headers.location !== 'string') throw new Refused(reply);
      const next = httpUrl(headers.location, url);
      const keepsBody = status === 307 || status === 308;
      const isForeign = next.origin !== url.origin;
      if (keepsBody && isForeign) throw new SendFailed('the receiver redirects the message to another host');
      sent = keepsBody
        ? { ...sent, url: next.href }
        : { url: next.href, method: 'GET', headers: isForeign ? {} : sent.headers };
    }
    throw new SendFailed(`more than ${MAX_REDIRECTS} redirects`);
  }

  async #exchange(url: URL, { method, headers, body, timeoutMs }: HttpRequest): Promise<Reply> {
    const { request } = await import('./undici.ts');
    const dispatcher = await this.poolFor(url.hostname);
    const login = { username: decodeURIComponent(url.username), password: decodeURIComponent(url.password) };
    const given = Object.entries(headers ?? {}).filter(([, value]) => value !== undefined);
    const all = { 'user-agent': 'windlass', authorization: basicAuthorization(login), ...Object.fromEntries(given) };
    try {
      const options = { method, headers: all, body, headersTimeout: timeoutMs, signal: this.signal, dispatcher };
      const response = await request(url, options);
      return new Reply(response.statusCode, response.headers, await textOf(response.body));
    } catch (error) {
      throw SendFailed.unreachable(error);
    }
  }
}

export function basicAuthorization(login: { username?: string; password?: string } = {}): string | undefined {
  const { username = '', password = '' } = login;
  return username || password ? `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}` : undefined;
}

export const bearer = (token: string): Headers => ({ authorization: `Bearer ${token}` });

/** Joins with one slash, whether or not either has one. */
export function below(base: string, path: string): string {
  return path ? `${base.replace(/\/+$/, '')}/${path.replace(/^\/+/, '')}` : base;
}

export function httpUrl(written: string, base?: URL): URL {
  const url = URL.canParse(written, base?.href) ? new URL(written, base) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new SendFailed('the address is not a valid HTTP or HTTPS URL');
  return url;
}

/** The start of an overlong reply will do: the message has arrived all the same. */
async function textOf(body: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of body) {
    if ((bytes += chunk.length) > MAX_REPLY_BYTES) break;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** Seconds, or a date. */
function retryAfterOf(header: string): number | undefined {
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return ms > 0 ? Math.min(ms, LONGEST_RETRY_AFTER_MS) : undefined;
}
