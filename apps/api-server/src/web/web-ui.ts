import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Injectable } from '@nestjs/common';
import { Installation } from '@windlass/settings';
import { ServerParams } from '../installation/server-params.ts';
import { acceptsGzip, type Exchange, replyWithText } from '../listener/exchange.ts';
import { contentSecurityPolicy } from './content-security-policy.ts';

/** From this app's dist/, where the bundle runs. The checkout, the npm package and the image share the layout. */
const FILES = new URL('../../web/dist/', import.meta.url);

/** The build puts every file into this one folder, with a digest in its name. */
const ASSET = /^\/assets\/\w[\w.-]*$/;

const CONTENT_TYPES = new Map([
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.woff2', 'font/woff2'],
]);

/** The web UI's files, streamed from disk. They are open to all: whatever they show comes from the API. */
@Injectable()
export class WebUi {
  constructor(
    private readonly params: ServerParams,
    private readonly installation: Installation,
  ) {}

  /** Resolves to whether the request was for the UI. Any page that a browser asks for is, since the UI routes itself. */
  async serve(path: string, exchange: Exchange): Promise<boolean> {
    const { rootPath } = this.params;
    const { method, headers } = exchange.request;
    const own = path.slice(rootPath.length) || '/';
    if ((method !== 'GET' && method !== 'HEAD') || !`${path}/`.startsWith(`${rootPath}/`)) return false;
    if (ASSET.test(own)) return this.#serveAsset(own, exchange);
    if (own.startsWith('/api/') || (own !== '/' && !headers.accept?.includes('text/html'))) return false;
    await this.#servePage(exchange);
    return true;
  }

  async #servePage({ response }: Exchange): Promise<void> {
    const page = await readFile(new URL('index.html', FILES), 'utf8').catch(() => undefined);
    if (page === undefined) {
      replyWithText(response, 404, 'this build has no web UI: run `npm run build`');
      return;
    }
    response.writeHead(200, {
      'content-type': 'text/html; charset=utf-8',
      'cache-control': 'no-cache',
      'content-security-policy': contentSecurityPolicy(this.installation.settings.raw),
      'x-frame-options': 'DENY',
      'referrer-policy': 'same-origin',
    });
    const base = encodeURI(this.params.cookiePath).replace(/\/?$/, '/');
    response.end(page.replace('<base href="/"', () => `<base href="${base}"`));
  }

  async #serveAsset(path: string, { request, response }: Exchange): Promise<boolean> {
    const type = CONTENT_TYPES.get(extname(path));
    const compressed = this.params.gzip && acceptsGzip(request) ? await fileAt(`${path}.gz`) : undefined;
    const file = compressed ?? (await fileAt(path));
    if (!type || !file) return false;
    response.writeHead(200, {
      'content-type': type,
      'content-length': file.size,
      'cache-control': 'public, max-age=31536000, immutable',
      vary: 'accept-encoding',
      ...(compressed && { 'content-encoding': 'gzip' }),
    });
    if (request.method === 'HEAD') response.end();
    else await pipeline(createReadStream(file.url), response);
    return true;
  }
}

async function fileAt(path: string): Promise<{ url: URL; size: number } | undefined> {
  const url = new URL(`.${path}`, FILES);
  const stats = await stat(url).catch(() => undefined);
  return stats && { url, size: stats.size };
}
