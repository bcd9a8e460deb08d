import { apiUrl, type Query } from './address.ts';
import { ApiError } from './api-error.ts';
import { refusedLogins } from './connection.ts';

export interface RequestOptions {
  query?: Query;
  signal?: AbortSignal;
}

/** What a proxy answers when nobody is behind it. */
const GATEWAY_STATUSES = [502, 503, 504];

/** Resolves with a successful response. Rejects with an ApiError, unless it was aborted. */
export async function send(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch((error: unknown) => {
    throw init.signal?.aborted ? error : ApiError.disconnected();
  });
  if (response.ok) return response;
  if (response.status === 401) refusedLogins.set(refusedLogins.get() + 1);
  const body = (await response.json().catch(() => ({}))) as { code?: number; message?: string };
  if (body.message) throw ApiError.ofCode(body.code, body.message);
  if (GATEWAY_STATUSES.includes(response.status)) throw ApiError.disconnected();
  throw new ApiError(response.status === 404 ? 'NotFound' : 'Unknown', `The server answered ${response.status}.`);
}

async function call<Reply>(method: string, route: string, body: unknown, options: RequestOptions = {}): Promise<Reply> {
  const response = await send(apiUrl(route, options.query), {
    method,
    signal: options.signal,
    headers: method === 'GET' ? {} : { 'content-type': 'application/json' },
    body: body === undefined ? undefined : JSON.stringify(body),
  });
  return (await response.json()) as Reply;
}

export const api = {
  get: <Reply>(route: string, options?: RequestOptions): Promise<Reply> => call('GET', route, undefined, options),
  delete: <Reply>(route: string, options?: RequestOptions): Promise<Reply> => call('DELETE', route, undefined, options),
  post: <Reply>(route: string, body: unknown, options?: RequestOptions): Promise<Reply> =>
    call('POST', route, body, options),
  put: <Reply>(route: string, body: unknown, options?: RequestOptions): Promise<Reply> =>
    call('PUT', route, body, options),
  patch: <Reply>(route: string, body: unknown, options?: RequestOptions): Promise<Reply> =>
    call('PATCH', route, body, options),
};
