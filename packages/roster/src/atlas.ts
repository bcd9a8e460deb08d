import type { Application, Cluster } from '@windlass/model';
import {
  clusterIdOf,
  loadsOf,
  NOWHERE,
  slotOf,
  type ClusterId,
  type ClusterLoad,
  type Place,
} from '@windlass/placement';
import type { Installation } from '@windlass/settings';

/** Puts an installation's clusters and applications in the terms of the assignment. */
export class Atlas {
  readonly #ids = new WeakMap<Cluster, ClusterId>();

  constructor(private readonly installation: Pick<Installation, 'clusters' | 'findCluster'>) {}

  idOf(cluster: Cluster): ClusterId {
    const id = this.#ids.get(cluster) ?? clusterIdOf(cluster.server);
    this.#ids.set(cluster, id);
    return id;
  }

  clusterOf({ spec }: Application): ClusterId {
    const cluster = this.installation.findCluster(spec.destination);
    return cluster ? this.idOf(cluster) : NOWHERE;
  }

  placeOf(app: Application): Place {
    return { cluster: this.clusterOf(app), slot: slotOf(app.metadata) };
  }

  /** Every registered cluster, and `NOWHERE`. */
  loads(apps: readonly Application[], measured: ReadonlyMap<ClusterId, number>): ClusterLoad[] {
    const clusters = this.installation.clusters().map((cluster) => ({ id: this.idOf(cluster), pin: cluster.shard }));
    const applications = apps.map((app) => ({ ...this.placeOf(app), resources: app.status?.resources?.length ?? 0 }));
    return loadsOf({ clusters: [...clusters, { id: NOWHERE }], applications, measured });
  }
}
