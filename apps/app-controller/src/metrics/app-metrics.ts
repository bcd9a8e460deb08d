import { Injectable } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import {
  isAutomated,
  normalizeRepoUrl,
  redactUrl,
  sourcesOf,
  type Application,
  type OperationState,
} from '@windlass/model';
import { ChosenLabels, Metrics, type Sample } from '@windlass/service';
import { Counter, Histogram } from 'prom-client';
import { Ownership } from '../ownership/ownership.ts';
import { Params } from '../params.ts';
import { appKeyOf, type AppKey } from '../queue/app-key.ts';
import { APP_LABELS, appLabelsOf, MetricSeries } from './metric-series.ts';
import { ReconcileTraces } from './reconcile-traces.ts';

const STATE = ['autosync_enabled', 'repo', 'dest_namespace', 'sync_status', 'health_status', 'operation'];

/** Under Argo CD's names, which existing dashboards and alerts read. */
@Injectable()
export class AppMetrics {
  readonly #syncs: Counter;
  readonly #syncSeconds: Counter;
  readonly #reconciliations: Histogram;
  /** Only for applications that have some. */
  readonly #orphans = new Map<AppKey, number>();

  constructor(
    private readonly metrics: Metrics,
    private readonly apps: ApplicationStore,
    private readonly ownership: Ownership,
    private readonly series: MetricSeries,
    private readonly traces: ReconcileTraces,
    params: Params,
  ) {
    const registers = [metrics.registry];
    this.#reportStates();
    this.#reportChosen(params.metrics);
    this.#syncs = new Counter({
      name: 'argocd_app_sync_total',
      help: 'Finished operations.',
      labelNames: [...APP_LABELS, 'dest_server', 'phase', 'dry_run'],
      registers,
    });
    this.#syncSeconds = new Counter({
      name: 'argocd_app_sync_duration_seconds_total',
      help: 'Time spent in operations.',
      labelNames: [...APP_LABELS, 'dest_server'],
      registers,
    });
    this.#reconciliations = new Histogram({
      name: 'argocd_app_reconcile',
      help: 'How long a reconciliation took, in seconds.',
      labelNames: ['namespace', 'dest_server'],
      buckets: [0.25, 0.5, 1, 2, 4, 8, 16],
      registers,
    });
  }

  async timeReconciliation(app: Application, work: () => Promise<void>): Promise<void> {
    const labels = { namespace: app.metadata.namespace, dest_server: this.series.serverOf(app) };
    const started = performance.now();
    try {
      await this.traces.run(appKeyOf(app), work);
    } finally {
      const seconds = (performance.now() - started) / 1000;
      this.#reconciliations.observe(
        this.series.ofClusters.of(labels.dest_server, this.#reconciliations, labels),
        seconds,
      );
    }
  }

  operationEnded(app: Application, { phase, operation, startedAt, finishedAt }: OperationState): void {
    const identity = { ...appLabelsOf(app), dest_server: this.series.serverOf(app) };
    const count = (counter: Counter, labels: Record<string, string>, amount: number): void =>
      counter.inc(this.series.ofApps.of(appKeyOf(app), counter, labels), amount);
    count(this.#syncs, { ...identity, phase, dry_run: String(operation.sync?.dryRun ?? false) }, 1);
    count(this.#syncSeconds, identity, Math.max(0, Date.parse(finishedAt ?? startedAt) - Date.parse(startedAt)) / 1000);
  }

  /** Without a count, the last one stands. */
  orphansFound(app: Application, count: number | undefined): void {
    if (count) this.#orphans.set(appKeyOf(app), count);
    else if (count === 0) this.#orphans.delete(appKeyOf(app));
  }

  forget(key: AppKey): void {
    this.series.ofApps.forget(key);
    this.#orphans.delete(key);
  }

  #reportStates(): void {
    this.#gauge('argocd_app_info', 'The state of each application.', ['dest_server', ...STATE], (app) => [
      [{ dest_server: this.series.serverOf(app), ...stateOf(app) }, 1],
    ]);
    this.#gauge('argocd_app_orphaned_resources_count', 'Objects that no application manages.', [], (app) => [
      [{}, this.#orphans.get(appKeyOf(app)) ?? 0],
    ]);
  }

  #reportChosen({ appLabels, appConditions }: Params['metrics']): void {
    const chosen = new ChosenLabels(appLabels);
    this.#gauge('argocd_app_labels', 'The chosen labels of each application.', chosen.names, ({ metadata }) =>
      appLabels.length > 0 ? [[chosen.of(metadata.labels), 1]] : [],
    );
    this.#gauge('argocd_app_condition', 'Conditions of the chosen types.', ['condition'], ({ status }) =>
      appConditions.flatMap((condition): Sample[] => {
        const count = status?.conditions?.filter(({ type }) => type === condition).length;
        return count ? [[{ condition }, count]] : [];
      }),
    );
  }

  /** Only an application's owner reports on it, so a sum over the replicas counts each once. */
  #gauge(name: string, help: string, labelNames: string[], read: (app: Application) => Sample[]): void {
    this.metrics.gauge(name, help, [...APP_LABELS, ...labelNames], () =>
      this.apps
        .list()
        .filter((app) => this.ownership.owns(app))
        .flatMap((app) => read(app).map(([labels, value]): Sample => [{ ...appLabelsOf(app), ...labels }, value])),
    );
  }
}

function stateOf({ metadata, spec, status, operation }: Application): Record<string, string> {
  return {
    autosync_enabled: String(isAutomated(spec)),
    repo: normalizeRepoUrl(redactUrl(sourcesOf(spec)[0]?.repoURL ?? '')),
    dest_namespace: spec.destination.namespace ?? '',
    sync_status: status?.sync?.status ?? 'Unknown',
    health_status: status?.health?.status ?? 'Unknown',
    operation: metadata.deletionTimestamp ? 'delete' : operation?.sync ? 'sync' : '',
  };
}
