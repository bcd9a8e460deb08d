import { Injectable } from '@nestjs/common';
import { SetStore, type SetRef } from '@windlass/generators';
import type { ApplicationSet } from '@windlass/model';
import { ChosenLabels, Metrics, type Sample } from '@windlass/service';
import { Histogram } from 'prom-client';
import { Params } from '../params.ts';
import { GithubMetrics } from './github-metrics.ts';

/** Under Argo CD's names, which existing dashboards read. */
@Injectable()
export class SetMetrics {
  readonly #passes: Histogram;

  constructor(
    sets: SetStore,
    metrics: Metrics,
    { metricLabels }: Params,
    private readonly github: GithubMetrics,
  ) {
    const gauge = (name: string, help: string, labelNames: string[], sample: (set: ApplicationSet) => Sample): void =>
      metrics.gauge(name, help, ['namespace', 'name', ...labelNames], () =>
        sets.list().map((set): Sample => {
          const [labels, value] = sample(set);
          return [{ namespace: set.metadata.namespace, name: set.metadata.name, ...labels }, value];
        }),
      );
    gauge(
      'argocd_appset_info',
      'ApplicationSets, and whether their Applications are up to date.',
      ['resource_update_status'],
      ({ status }) => [
        {
          resource_update_status:
            status?.conditions?.find(({ type }) => type === 'ResourcesUpToDate')?.reason ?? 'Unknown',
        },
        1,
      ],
    );
    gauge('argocd_appset_owned_applications', 'The Applications of each set.', [], ({ status }) => [
      {},
      status?.resourcesCount ?? 0,
    ]);
    if (metricLabels.length > 0) {
      const chosen = new ChosenLabels(metricLabels);
      gauge('argocd_appset_labels', 'The chosen labels of each set.', chosen.names, ({ metadata }) => [
        chosen.of(metadata.labels),
        1,
      ]);
    }
    this.#passes = new Histogram({
      name: 'argocd_appset_reconcile',
      help: 'How long a pass over a set took, in seconds.',
      labelNames: ['namespace', 'name'],
      buckets: [0.25, 0.5, 1, 2, 4, 8, 16],
      registers: [metrics.registry],
    });
  }

  timed<T>({ namespace, name }: SetRef, pass: () => Promise<T>): Promise<T> {
    const stop = this.#passes.startTimer({ namespace, name });
    return pass().finally(() => stop());
  }

  forget({ namespace, name }: SetRef): void {
    this.#passes.remove({ namespace, name });
    this.github.forget({ namespace, name });
  }
}
