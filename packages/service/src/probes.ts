import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { messageOf } from '@windlass/model';
import type { Metrics } from './metrics.ts';
import { InvalidConfiguration } from './params.ts';

export interface ProbeOptions {
  host: string | undefined;
  port: number;
  metrics: Metrics;
  /** Why the service should get no traffic, if there is a reason. */
  notReady: () => string | undefined;
}

/** Serves /healthz, /readyz and /metrics. */
export async function serveProbes(options: ProbeOptions): Promise<Server> {
  const server = createServer(({ url = '' }, response) => {
    void answer(url.replace(/\?.*/, ''), options)
      .catch((error: unknown) => [500, messageOf(error)] as const)
      .then(([status, body]) => {
        response.writeHead(status, { 'content-type': options.metrics.registry.contentType }).end(body);
      });
  });
  await once(server.listen(options.port, options.host), 'listening').catch((cause: unknown) => {
    throw new InvalidConfiguration(`cannot serve metrics and probes: ${messageOf(cause)}`, { cause });
  });
  return server;
}

async function answer(path: string, { metrics, notReady }: ProbeOptions): Promise<[status: number, body: string]> {
  if (path === '/metrics') return [200, await metrics.text()];
  if (path === '/healthz') return [200, 'ok\n'];
  if (path !== '/readyz') return [404, 'not found\n'];
  const reason = notReady();
  return reason ? [503, `${reason}\n`] : [200, 'ok\n'];
}
