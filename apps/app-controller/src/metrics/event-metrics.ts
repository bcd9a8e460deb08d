import { Injectable } from '@nestjs/common';
import type { GroupKind } from '@windlass/manifest';
import { redactUrl } from '@windlass/model';
import { Metrics } from '@windlass/service';
import { Counter, Gauge, Histogram } from 'prom-client';
import { Clusters } from '../clusters/clusters.ts';
import { MetricSeries } from './metric-series.ts';

/** The changes that reach the live views. Those of one turn of the event loop are what Argo CD calls a batch. */
@Injectable()
export class EventMetrics {
  readonly #events: Counter;
  readonly #batchSizes: Gauge;
  readonly #batchSeconds: Histogram;
  readonly #batches = new Map<string, { size: number; seconds: number }>();

  constructor(
    { registry }: Metrics,
    clusters: Clusters,
    private readonly series: MetricSeries,
  ) {
    const byServer = { labelNames: ['server'], registers: [registry] };
    this.#events = new Counter({
      ...byServer,
      name: 'argocd_cluster_events_total',
      help: 'Changes seen.',
      labelNames: ['server', 'group', 'kind'],
    });
    this.#batchSizes = new Gauge({
      ...byServer,
      name: 'argocd_resource_events_processed_in_batch',
      help: 'How many changes last arrived together.',
    });
    this.#batchSeconds = new Histogram({
      ...byServer,
      name: 'argocd_resource_events_processing',
      help: 'How long it took to take in changes that arrived together, in seconds.',
      buckets: [0.25, 0.5, 1, 2, 4, 8, 16],
    });
    clusters.events.add(({ server }, kind, seconds) => this.#count(redactUrl(server), kind, seconds));
  }

  #count(server: string, { group, kind }: GroupKind, seconds: number): void {
    this.#events.inc(this.series.ofClusters.of(server, this.#events, { server, group, kind }));
    if (this.#batches.size === 0) setImmediate(() => this.#endBatches());
    const batch = this.#batches.get(server) ?? { size: 0, seconds: 0 };
    this.#batches.set(server, { size: batch.size + 1, seconds: batch.seconds + seconds });
  }

  #endBatches(): void {
    const { ofClusters } = this.series;
    for (const [server, { size, seconds }] of this.#batches) {
      this.#batchSizes.set(ofClusters.of(server, this.#batchSizes, { server }), size);
      this.#batchSeconds.observe(ofClusters.of(server, this.#batchSeconds, { server }), seconds);
    }
    this.#batches.clear();
  }
}
