import { Injectable } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { redactUrl } from '@windlass/model';
import { sharesOf, sum, type Share } from '@windlass/placement';
import { Atlas, Roster } from '@windlass/roster';
import { Metrics, Runtime } from '@windlass/service';
import { Installation } from '@windlass/settings';
import { Counter, Gauge } from 'prom-client';
import { Ownership } from './ownership.ts';

interface Reading {
  readonly server: string;
  readonly shares: Share[];
  readonly mine?: Share;
}

/** Who owns what, and how heavy it is. Each replica reports its own shares, so sums over replicas hold. */
@Injectable()
export class OwnershipMetrics {
  /** One scrape reads several gauges, which share one pass over the applications. */
  #readings?: Reading[];

  constructor(
    { registry }: Metrics,
    ownership: Ownership,
    private readonly roster: Roster,
    private readonly atlas: Atlas,
    private readonly apps: ApplicationStore,
    private readonly installation: Installation,
    private readonly runtime: Runtime,
  ) {
    const gauge = (name: string, help: string, labelNames: string[], fill: (gauge: Gauge) => void): void => {
      const collect = (): void => {
        made.reset();
        fill(made);
      };
      const made: Gauge = new Gauge({ name, help, labelNames, registers: [registry], collect });
    };
    gauge(
      'windlass_cluster_owner',
      '1 for each cluster that this replica owns, whole or in part.',
      ['server', 'replica'],
      (owner) => {
        for (const { server, mine } of this.#read()) if (mine) owner.set({ server, replica: runtime.replica }, 1);
      },
    );
    gauge('windlass_cluster_load', "The points of this replica's share of a cluster.", ['server'], (load) => {
      for (const { server, mine } of this.#read()) if (mine) load.set({ server }, mine.load);
    });
    gauge('windlass_cluster_unowned', '1 while a part of the cluster has no owner.', ['server'], (unowned) => {
      for (const { server, shares } of this.#read())
        unowned.set({ server }, Number(shares.some(({ owner }) => !owner)));
    });
    gauge('windlass_replica_load', 'The points of all that this replica owns.', [], (load) =>
      load.set(sum(this.#read().map(({ mine }) => mine?.load ?? 0))),
    );
    gauge('windlass_assignment_epoch', 'The assignment that this replica has last seen.', [], (epoch) =>
      epoch.set(roster.assignment.epoch),
    );
    this.#countChanges(
      ownership,
      new Counter({
        name: 'windlass_ownership_changes_total',
        help: 'Clusters that this replica has gained or lost.',
        labelNames: ['direction'],
        registers: [registry],
      }),
    );
  }

  #countChanges(ownership: Ownership, counter: Counter): void {
    let before = new Set<string>();
    ownership.changes.add(() => {
      const now = new Set(
        this.installation.clusters().flatMap((cluster) => (ownership.ownsPartOf(cluster) ? cluster.server : [])),
      );
      counter.inc({ direction: 'gained' }, [...now].filter((server) => !before.has(server)).length);
      counter.inc({ direction: 'lost' }, [...before].filter((server) => !now.has(server)).length);
      before = now;
    });
  }

  #read(): Reading[] {
    if (this.#readings) return this.#readings;
    setImmediate(() => (this.#readings = undefined));
    const loads = new Map(this.atlas.loads(this.apps.list(), this.roster.measured()).map((load) => [load.id, load]));
    const ownerAt = this.roster.owners();
    return (this.#readings = this.installation.clusters().map((cluster) => {
      const load = loads.get(this.atlas.idOf(cluster));
      const shares = load ? sharesOf(load, ownerAt) : [];
      return {
        server: redactUrl(cluster.server),
        shares,
        mine: shares.find(({ owner }) => owner === this.runtime.replica),
      };
    }));
  }
}
