import type { ClusterLoad } from './load.ts';
import type { ClusterId, Place } from './slots.ts';

/** One replica's part of a cluster. */
export interface Share {
  readonly cluster: ClusterId;
  /** Absent for a part that nobody acts on. */
  readonly owner?: string;
  applications: number;
  load: number;
}

export function sharesOf(
  { id, points, applications }: ClusterLoad,
  ownerAt: (place: Place) => string | undefined,
): Share[] {
  const shares = new Map<string | undefined, Share>();
  points.forEach((load, slot) => {
    const owner = ownerAt({ cluster: id, slot });
    const share = shares.get(owner) ?? { cluster: id, owner, applications: 0, load: 0 };
    share.applications += applications[slot] ?? 0;
    share.load += load;
    shares.set(owner, share);
  });
  return [...shares.values()].map((share) => ({ ...share, load: Math.round(share.load) }));
}
