import { sum, type ClusterLoad } from './load.ts';
import { atSlot, eachSlot, type ClusterId } from './slots.ts';

/** Against a fair share. The gap keeps a cluster near the line from being split and joined in turn. */
const SPLIT_ABOVE = 1.1;
const JOIN_BELOW = 0.8;

/** For each cluster, the owner of each slot. */
export type Owners = ReadonlyMap<ClusterId, readonly (string | undefined)[]>;

interface Split {
  /** How many slots each owner has. */
  readonly held: Map<string, number>;
  /** Every owner watches the whole cluster, so it gets no more of them than its load calls for. */
  readonly mostOwners: number;
}

/** What moves as one: a cluster, the clusters of one pin, or a slot of a split cluster. */
export interface Unit {
  readonly clusters: readonly ClusterId[];
  readonly load: number;
  readonly isPinned: boolean;
  readonly split?: Split;
  owner?: string;
}

interface Context {
  readonly owners: Owners;
  readonly fairShare: number;
  readonly mayReshape: boolean;
}

export function unitsOf(clusters: readonly ClusterLoad[], context: Context): Unit[] {
  const pins = [...new Set(clusters.flatMap(({ pin }) => pin ?? []))];
  const pinned = pins.map((shared) =>
    whole(
      clusters.filter(({ pin }) => pin === shared),
      context.owners,
    ),
  );
  const free = clusters.filter(({ pin }) => pin === undefined);
  return [
    ...pinned,
    ...free.flatMap((cluster) =>
      isSplit(cluster, context) ? slots(cluster, context) : whole([cluster], context.owners),
    ),
  ];
}

function isSplit({ id, points }: ClusterLoad, { owners, fairShare, mayReshape }: Context): boolean {
  const present = new Set(owners.get(id) ?? [undefined]);
  const wasSplit = present.size > 1;
  if (!mayReshape && (wasSplit || !present.has(undefined))) return wasSplit;
  return sum(points) > fairShare * (wasSplit ? JOIN_BELOW : SPLIT_ABOVE);
}

function slots({ id, points }: ClusterLoad, { owners, fairShare }: Context): Unit[] {
  const split = { held: new Map<string, number>(), mostOwners: Math.max(2, Math.ceil(sum(points) / (fairShare || 1))) };
  return eachSlot((slot) => ({
    clusters: [id],
    load: points[slot] ?? 0,
    isPinned: false,
    split,
    owner: atSlot(owners.get(id), slot),
  }));
}

/** It stays with whoever has the most of it. */
function whole(clusters: readonly ClusterLoad[], owners: Owners): Unit {
  const held = new Map<string, number>();
  for (const { id, points } of clusters) {
    points.forEach((load, slot) => {
      const owner = atSlot(owners.get(id), slot);
      if (owner) held.set(owner, (held.get(owner) ?? 0) + load);
    });
  }
  return {
    clusters: clusters.map(({ id }) => id),
    load: sum(clusters.map(({ points }) => sum(points))),
    isPinned: clusters.some(({ pin }) => pin !== undefined),
    owner: [...held].sort(([, a], [, b]) => b - a)[0]?.[0],
  };
}
