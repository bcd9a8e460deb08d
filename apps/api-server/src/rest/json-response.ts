import { promisify } from 'node:util';
import { constants, gzip } from 'node:zlib';
import { acceptsGzip, type Exchange } from '../listener/exchange.ts';

const GZIP_FROM_BYTES = 1024;

const compress = promisify(gzip);

export async function replyWithJson(
  { request, response }: Exchange,
  status: number,
  json: Buffer,
  mayCompress: boolean,
): Promise<void> {
  const isCompressed = mayCompress && json.length >= GZIP_FROM_BYTES && acceptsGzip(request);
  const body = isCompressed ? await compress(json, { level: constants.Z_BEST_SPEED }) : json;
  response.writeHead(status, {
    'content-type': 'application/json',
    'content-length': body.length,
    'cache-control': 'no-store',
    ...(isCompressed && { 'content-encoding': 'gzip' }),
  });
  response.end(body);
}
