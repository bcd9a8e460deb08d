import { z } from 'zod';
import { eachSlot, type ClusterId, type Place } from './slots.ts';

/** What an owner has measured on one cluster. */
export const Activity = z.object({
  objects: z.number().nonnegative(),
  eventsPerMinute: z.number().nonnegative(),
  reconciliationsPerMinute: z.number().nonnegative(),
});
export type Activity = z.infer<typeof Activity>;

/** Load is counted in points. Only their ratios matter. */
const POINTS = { application: 10, resource: 1, object: 0.02, event: 0.1, reconciliation: 1 };

export interface ClusterLoad {
  readonly id: ClusterId;
  /** The `shard` of its Secret. */
  readonly pin?: number;
  /** By slot. */
  readonly points: readonly number[];
  /** By slot. */
  readonly applications: readonly number[];
}

export interface LoadFacts {
  readonly clusters: readonly Pick<ClusterLoad, 'id' | 'pin'>[];
  readonly applications: readonly (Place & { readonly resources: number })[];
  readonly measured: ReadonlyMap<ClusterId, number>;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** The owners of a split cluster all watch the same objects, so those count once. */
export function pointsOf(reports: readonly Activity[]): number {
  const watching = reports.map(
    ({ objects, eventsPerMinute }) => objects * POINTS.object + eventsPerMinute * POINTS.event,
  );
  return Math.max(0, ...watching) + sum(reports.map((each) => each.reconciliationsPerMinute)) * POINTS.reconciliation;
}

/** What was measured on a cluster is shared among its applications by their size. */
export function loadsOf({ clusters, applications, measured }: LoadFacts): ClusterLoad[] {
  const tallies = new Map(
    clusters.map((cluster) => [cluster.id, { ...cluster, points: eachSlot(() => 0), applications: eachSlot(() => 0) }]),
  );
  for (const { cluster, slot, resources } of applications) {
    const tally = tallies.get(cluster);
    if (!tally) continue;
    tally.points[slot] = (tally.points[slot] ?? 0) + POINTS.application + resources * POINTS.resource;
    tally.applications[slot] = (tally.applications[slot] ?? 0) + 1;
  }
  return [...tallies.values()].map((tally) => {
    const growth = 1 + (measured.get(tally.id) ?? 0) / (sum(tally.points) || 1);
    return { ...tally, points: tally.points.map((points) => points * growth) };
  });
}
