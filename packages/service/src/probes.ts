import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { messageOf } from '@windlass/model';
import { expositionOf } from './exposition.ts';
import type { Metrics } from './metrics.ts';
import { InvalidConfiguration } from './params.ts';

export interface ProbeOptions {
  host: string | undefined;
  port: number;
  metrics: Metrics;
  /** Why the service should get no traffic, if there is a reason. */
  notReady: () => string | undefined;
  /** A reply was cut short, by its reader or by a metric that could not be read. */
  onError: (error: unknown) => void;
}

type Pieces = Iterable<string> | AsyncIterable<string>;

/** Serves /healthz, /readyz and /metrics. */
export async function serveProbes(options: ProbeOptions): Promise<Server> {
  const server = createServer(({ url = '' }, response) => {
    const [status, body] = answer(url.replace(/\?.*/, ''), options);
    response.writeHead(status, { 'content-type': options.metrics.registry.contentType });
    pipeline(body, response).catch(options.onError);
  });
  await once(server.listen(options.port, options.host), 'listening').catch((cause: unknown) => {
    throw new InvalidConfiguration(`cannot serve metrics and probes: ${messageOf(cause)}`, { cause });
  });
  return server;
}

function answer(path: string, { metrics, notReady }: ProbeOptions): [status: number, body: Pieces] {
  if (path === '/metrics') return [200, expositionOf(metrics.registry)];
  if (path === '/healthz') return [200, ['ok\n']];
  if (path !== '/readyz') return [404, ['not found\n']];
  const reason = notReady();
  return reason ? [503, [`${reason}\n`]] : [200, ['ok\n']];
}
