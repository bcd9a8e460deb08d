import { hostname } from 'node:os';
import type { BusCall, BusConnection } from '@windlass/bus';
import type { RedisRequest } from '@windlass/cache';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

export type Sample = [labels: Record<string, string>, value: number];

/** What /metrics serves. A service adds its own with `registers: [metrics.registry]`. */
export class Metrics {
  readonly registry = new Registry();

  constructor() {
    // At the default of 10 ms, sampling the event loop is most of what an idle service does.
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 200 });
  }

  /** A gauge that is read at each scrape, so it never reports what has gone. */
  gauge(name: string, help: string, labelNames: string[], read: () => Iterable<Sample>): void {
    new Gauge({
      name,
      help,
      labelNames,
      registers: [this.registry],
      collect() {
        this.reset();
        for (const [labels, value] of read()) this.set(labels, value);
      },
    });
  }

  /** Reports the depth of a work queue, and returns its `onStart`. */
  queue(name: string, items: string, depth: () => number): (priority: string, waitedSeconds: number) => void {
    this.gauge(`windlass_${name}_queue_depth`, `${items} that wait for their turn.`, [], () => [[{}, depth()]]);
    const waits = new Histogram({
      name: `windlass_${name}_queue_wait_seconds`,
      help: `How long ${items} waited for their turn.`,
      labelNames: ['priority'],
      buckets: [0.005, 0.025, 0.1, 0.5, 2, 10, 30, 120, 600],
      registers: [this.registry],
    });
    return (priority, seconds) => waits.observe({ priority }, seconds);
  }
}

/** `component`, because Prometheus Operator gives every series a `service` of its own. */
export function processMetrics(metrics: Metrics, component: string, connection: BusConnection): void {
  metrics.gauge('windlass_component_info', 'Which service this is.', ['component'], () => [[{ component }, 1]]);
  metrics.gauge('windlass_bus_connected', '1 while NATS answers.', ['component'], () => [
    [{ component }, Number(connection.isConnected)],
  ]);
}

export function busMetrics({ registry }: Metrics): (call: BusCall) => void {
  const duration = new Histogram({
    name: 'windlass_bus_request_duration_seconds',
    help: 'Requests to other services, by subject and outcome.',
    labelNames: ['subject', 'code'],
    buckets: [0.005, 0.025, 0.1, 0.5, 2, 10, 60],
    registers: [registry],
  });
  return ({ subject, code, seconds }) => duration.observe({ subject, code }, seconds);
}

/** Under Argo CD's names, which existing dashboards read. */
export function redisMetrics(
  { registry }: Metrics,
  { initiator, durationName, namesHost }: { initiator: string; durationName: string; namesHost?: boolean },
): (request: RedisRequest) => void {
  const caller = { initiator, ...(namesHost && { hostname: hostname() }) };
  const total = new Counter({
    name: 'argocd_redis_request_total',
    help: 'Requests to Redis.',
    labelNames: [...Object.keys(caller), 'command', 'failed'],
    registers: [registry],
  });
  const duration = new Histogram({
    name: durationName,
    help: 'How long Redis took to answer, in seconds.',
    labelNames: Object.keys(caller),
    buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2],
    registers: [registry],
  });
  return ({ command, failed, seconds }) => {
    total.inc({ ...caller, command, failed: String(failed) });
    duration.observe(caller, seconds);
  };
}
