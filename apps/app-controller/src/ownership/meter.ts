import { Injectable } from '@nestjs/common';
import type { Application } from '@windlass/model';
import type { Activity, ClusterId } from '@windlass/placement';
import { Atlas } from '@windlass/roster';
import { Clusters } from '../clusters/clusters.ts';
import { Membership } from './membership.ts';

const PERIOD_MS = 10_000;
const PERIODS_A_MINUTE = 6;

type Counts = Map<ClusterId, { events: number; reconciliations: number }>;

/** Measures the work that each cluster caused here in the last minute, for the coordinator to place it by. */
@Injectable()
export class Meter {
  /** The newest first. */
  readonly #periods: Counts[] = [];
  #current: Counts = new Map();

  constructor(
    private readonly membership: Membership,
    private readonly clusters: Clusters,
    private readonly atlas: Atlas,
  ) {
    clusters.events.add((cluster) => this.#count(atlas.idOf(cluster), 'events'));
    setInterval(() => this.#report(), PERIOD_MS).unref();
  }

  reconciled(app: Application): void {
    this.#count(this.atlas.clusterOf(app), 'reconciliations');
  }

  #count(cluster: ClusterId, what: 'events' | 'reconciliations'): void {
    const counts = this.#current.get(cluster) ?? { events: 0, reconciliations: 0 };
    counts[what]++;
    this.#current.set(cluster, counts);
  }

  #report(): void {
    this.#periods.unshift(this.#current);
    this.#periods.splice(PERIODS_A_MINUTE);
    this.#current = new Map();
    const activity: Record<ClusterId, Activity> = {};
    for (const { cluster, index } of this.clusters.views) {
      const id = this.atlas.idOf(cluster);
      const total = (what: 'events' | 'reconciliations'): number =>
        this.#periods.reduce((sum, counts) => sum + (counts.get(id)?.[what] ?? 0), 0);
      activity[id] = {
        objects: index.size,
        eventsPerMinute: total('events'),
        reconciliationsPerMinute: total('reconciliations'),
      };
    }
    this.membership.report(activity);
  }
}
