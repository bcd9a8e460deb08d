import { once } from 'node:events';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { messageOf } from '@windlass/model';
import { InvalidConfiguration, Log, Runtime } from '@windlass/service';
import { originIn, tracedFrom } from '@windlass/tracing';
import { Badges } from '../badge/badges.ts';
import { GrpcTransport, isGrpc } from '../grpc/grpc-transport.ts';
import { ServerParams } from '../installation/server-params.ts';
import { Refusal } from '../methods/refusal.ts';
import { ApiDocuments } from '../openapi/api-documents.ts';
import { RestTransport } from '../rest/rest-transport.ts';
import { AUTH_PAGES, AuthPages } from '../session/auth-pages.ts';
import { Terminals } from '../terminal/terminals.ts';
import { WebUi } from '../web/web-ui.ts';
import { Webhooks } from '../webhook/webhooks.ts';
import { type Exchange, type HttpRequest, type HttpResponse, replyWithText } from './exchange.ts';
import { ServerCertificate } from './server-certificate.ts';
import { createSharedPort } from './shared-port.ts';

const HEALTH_PATH = '/healthz';

/** One for all, since making an error for each request would cost more than most requests do. */
const CLIENT_GONE = new Refusal('Canceled', 'the client has gone');

/** The API's port: it hands each request to whoever serves its path. */
@Injectable()
export class ApiListener implements OnApplicationBootstrap {
  readonly #inFlight = new Set<Promise<void>>();
  #isDraining = false;

  constructor(
    private readonly params: ServerParams,
    private readonly certificate: ServerCertificate,
    private readonly rest: RestTransport,
    private readonly grpc: GrpcTransport,
    private readonly documents: ApiDocuments,
    private readonly webhooks: Webhooks,
    private readonly authPages: AuthPages,
    private readonly badges: Badges,
    private readonly terminals: Terminals,
    private readonly webUi: WebUi,
    private readonly runtime: Runtime,
    private readonly log: Log,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    const { host, port, tls } = this.params;
    const server = createSharedPort({
      serve: (request, response) => this.#accept(request, response),
      upgrade: (request, socket, head) => {
        if (pathOf(request) === `${this.params.rootPath}/terminal`) void this.terminals.upgrade(request, socket, head);
        else socket.destroy();
      },
      tls: tls && { server: await this.certificate.tlsServer(tls), serveClear: redirectToTls },
    });
    await once(server.listen(port, host), 'listening').catch((cause: unknown) => {
      throw new InvalidConfiguration(`cannot serve the API: ${messageOf(cause)}`, { cause });
    });
    this.log.info({ port, tls: tls !== undefined }, 'serving the API');
    this.runtime.onDrain(async () => {
      this.#isDraining = true;
      server.close();
      this.rest.endStreams();
      this.grpc.endStreams();
      while (this.#inFlight.size > 0) await Promise.all(this.#inFlight);
    });
  }

  #accept(request: HttpRequest, response: HttpResponse): void {
    // Connections that are kept alive outlast the port, and could bring work for ever.
    if (this.#isDraining) {
      replyWithText(response, 503, 'this api-server is stopping');
      return;
    }
    const closed = new AbortController();
    const done = new Promise<void>((resolve) => {
      response.once('close', () => {
        closed.abort(CLIENT_GONE);
        this.#inFlight.delete(done);
        resolve();
      });
    });
    this.#inFlight.add(done);
    response.setHeader('x-content-type-options', 'nosniff');
    inTrace(request, () => this.#route({ request, response, signal: closed.signal })).catch((error: unknown) => {
      if (!closed.signal.aborted) this.log.error({ error }, 'a request failed unexpectedly');
      response.destroy();
    });
  }

  async #route(exchange: Exchange): Promise<void> {
    const { rootPath } = this.params;
    const path = pathOf(exchange.request);
    const authPage = AUTH_PAGES.find((page) => path === `${rootPath}/auth/${page}`);
    if (path === HEALTH_PATH || path === rootPath + HEALTH_PATH) replyWithText(exchange.response, 200, 'ok');
    else if (path === `${rootPath}/api/webhook`) await this.webhooks.receive(exchange);
    else if (path === `${rootPath}/api/badge`) this.badges.serve(exchange);
    else if (authPage) await this.authPages.serve(authPage, exchange);
    else if (isGrpc(exchange.request)) await this.grpc.serve(exchange);
    else if (await this.documents.serve(path, exchange)) return;
    else if (!(await this.webUi.serve(path, exchange))) await this.rest.serve(exchange);
  }
}

/** The path may hold a secret, so the span is named by whoever serves it. Probes would only be noise. */
function inTrace(request: HttpRequest, serve: () => Promise<void>): Promise<void> {
  if (pathOf(request).endsWith(HEALTH_PATH)) return serve();
  return tracedFrom(originIn(request.headers.traceparent), { name: 'HTTP', kind: 'server' }, serve);
}

function pathOf({ url = '' }: HttpRequest): string {
  return url.replace(/\?.*/s, '');
}

function redirectToTls(request: HttpRequest, response: HttpResponse): void {
  if (pathOf(request) === HEALTH_PATH) {
    replyWithText(response, 200, 'ok');
    return;
  }
  response.setHeader('location', `https://${request.headers.host ?? 'localhost'}${request.url ?? ''}`);
  replyWithText(response, 307, 'this server takes only HTTPS');
}
