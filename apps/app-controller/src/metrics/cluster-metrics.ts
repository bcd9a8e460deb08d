import { Injectable } from '@nestjs/common';
import { redactUrl } from '@windlass/model';
import { ChosenLabels, Metrics, type Sample } from '@windlass/service';
import type { ClusterView } from '../clusters/cluster-view.ts';
import { Clusters } from '../clusters/clusters.ts';
import { Params } from '../params.ts';

interface Reading {
  readonly help: string;
  readonly labels: ('server' | 'k8s_version' | 'name')[];
  readonly read: (view: ClusterView) => number;
}

const GAUGES: Record<string, Reading> = {
  argocd_cluster_info: {
    help: 'Each cluster that is watched.',
    labels: ['server', 'k8s_version', 'name'],
    read: () => 1,
  },
  argocd_cluster_connection_status: {
    help: '1 while the cluster answers.',
    labels: ['server', 'k8s_version'],
    read: ({ health }) => Number(health.connected),
  },
  argocd_cluster_api_resources: {
    help: 'Kinds that the cluster serves.',
    labels: ['server'],
    read: ({ health }) => health.kinds,
  },
  argocd_cluster_api_resource_objects: {
    help: 'Objects in the live view.',
    labels: ['server'],
    read: ({ index }) => index.size,
  },
  argocd_cluster_cache_age_seconds: {
    help: 'Time since the live view was opened.',
    labels: ['server'],
    read: ({ openedAt }) => (Date.now() - openedAt) / 1000,
  },
};

@Injectable()
export class ClusterMetrics {
  constructor(metrics: Metrics, clusters: Clusters, params: Params) {
    const gauge = (name: string, help: string, labels: string[], read: (view: ClusterView) => Sample): void =>
      metrics.gauge(name, help, labels, () => clusters.views.map(read));
    for (const [name, { help, labels, read }] of Object.entries(GAUGES)) {
      gauge(name, help, labels, (view) => [labelsOf(view, labels), read(view)]);
    }
    const chosen = new ChosenLabels(params.metrics.clusterLabels);
    if (chosen.names.length === 0) return;
    gauge(
      'argocd_cluster_labels',
      'The chosen labels of each cluster.',
      ['server', 'name', ...chosen.names],
      (view) => [{ ...labelsOf(view, ['server', 'name']), ...chosen.of(view.cluster.labels) }, 1],
    );
  }
}

function labelsOf({ cluster, health }: ClusterView, names: Reading['labels']): Record<string, string> {
  const all = { server: redactUrl(cluster.server), name: cluster.name, k8s_version: health.kubeVersion };
  return Object.fromEntries(names.map((name) => [name, all[name]]));
}
