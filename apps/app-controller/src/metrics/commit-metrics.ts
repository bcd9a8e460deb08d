import { Injectable } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { isAutomated, revisionsOf, type Application } from '@windlass/model';
import { Metrics } from '@windlass/service';
import { Histogram } from 'prom-client';
import { appKeyOf, type AppKey } from '../queue/app-key.ts';
import { deploymentOf } from '../status/occurrences.ts';
import { MetricSeries } from './metric-series.ts';

/** Times a commit from the moment that it is noticed, since its own date is whatever its author's clock said. */
@Injectable()
export class CommitMetrics {
  readonly #awaited = new Map<AppKey, { revision: string; noticedAt: number }>();
  readonly #durations: Histogram;

  constructor(
    { registry }: Metrics,
    apps: ApplicationStore,
    private readonly series: MetricSeries,
  ) {
    this.#durations = new Histogram({
      name: 'windlass_commit_to_live_seconds',
      help: 'From noticing a commit until its automated sync is over, and the application is synced and healthy.',
      labelNames: ['dest_server'],
      buckets: [0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 900, 3600],
      registers: [registry],
    });
    apps.onChange((current, previous) => {
      if (current) this.#changed(current);
      else if (previous) this.#awaited.delete(appKeyOf(previous));
    });
  }

  /** `noticedAt` is on the clock of `performance.now()`. A commit takes the place of one that is not live yet. */
  noticed(apps: readonly AppKey[], revision: string, noticedAt: number): void {
    for (const app of apps) this.#awaited.set(app, { revision, noticedAt });
  }

  #changed(app: Application): void {
    const awaited = this.#awaited.get(appKeyOf(app));
    const fate = awaited && fateOf(awaited.revision, app);
    if (!awaited || fate === 'on-its-way') return;
    this.#awaited.delete(appKeyOf(app));
    if (fate !== 'live') return;
    const server = this.series.serverOf(app);
    const labels = this.series.ofClusters.of(server, this.#durations, { dest_server: server });
    this.#durations.observe(labels, (performance.now() - awaited.noticedAt) / 1000);
  }
}

/** A commit that changes nothing, or that waits for a person, says nothing of how fast delivery is. */
export function fateOf(revision: string, app: Application): 'on-its-way' | 'live' | 'untimed' {
  if (!isAutomated(app.spec)) return 'untimed';
  const { sync, operationState } = app.status ?? {};
  if (app.operation || sync?.status !== 'Synced' || !revisionsOf(sync).includes(revision)) return 'on-its-way';
  const wasSynced = revisionsOf(operationState?.syncResult).includes(revision);
  if (!wasSynced || !operationState?.operation.initiatedBy?.automated) return 'untimed';
  return deploymentOf(app) === undefined ? 'on-its-way' : 'live';
}
