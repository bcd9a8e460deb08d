import { Injectable } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { redactUrl, type Application, type Cluster } from '@windlass/model';
import { Series } from '@windlass/service';
import { Installation } from '@windlass/settings';
import { appKeyOf } from '../queue/app-key.ts';

/** Counters and histograms remember their series. These go with the application or the cluster that they are about. */
@Injectable()
export class MetricSeries {
  /** By the application's key. */
  readonly ofApps = new Series();
  /** By the cluster's server, or by its host. Applications and connection tests can name some that never were. */
  readonly ofClusters = new Series({ owners: 5000, perOwner: 2000 });
  #clusters: readonly Cluster[];

  constructor(
    apps: ApplicationStore,
    private readonly installation: Installation,
  ) {
    this.#clusters = installation.clusters();
    installation.onChange((topic) => {
      if (topic === 'clusters') this.#forgetRemovedClusters();
    });
    apps.onChange((current, previous) => {
      if (previous && current?.metadata.uid !== previous.metadata.uid) this.ofApps.forget(appKeyOf(previous));
    });
  }

  #forgetRemovedClusters(): void {
    const before = this.#clusters;
    this.#clusters = this.installation.clusters();
    const servers = new Set(this.#clusters.map(({ server }) => server));
    for (const { server } of before.filter((cluster) => !servers.has(cluster.server))) {
      this.ofClusters.forget(redactUrl(server));
      if (URL.canParse(server)) this.ofClusters.forget(new URL(server).host);
    }
  }

  /** The `dest_server` of an application. */
  serverOf({ spec: { destination } }: Application): string {
    return redactUrl(destination.server || this.installation.findCluster(destination)?.server || '');
  }
}

export const APP_LABELS = ['namespace', 'name', 'project'];

export function appLabelsOf({ metadata: { namespace, name }, spec }: Application): Record<string, string> {
  return { namespace, name, project: spec.project || 'default' };
}
