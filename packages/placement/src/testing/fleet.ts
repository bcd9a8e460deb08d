import { loadsOf, sum } from '../load.ts';
import { atSlot, slotOf } from '../slots.ts';

/** `sizes` gives each cluster's number of applications, and `pins` the pins of some. */
export function fleet(sizes, pins = {}) {
  const clusters = Object.keys(sizes).map((id) => ({ id, pin: pins[id] }));
  const applications = Object.entries(sizes).flatMap(([cluster, size]) =>
    Array.from({ length: size }, (_, i) => ({
      cluster,
      slot: slotOf({ namespace: cluster, name: `${i}` }),
      resources: 0,
    })),
  );
  return loadsOf({ clusters, applications, measured: new Map() });
}

/** How many applications each replica has. */
export function tally(clusters, owners) {
  const counts = {};
  for (const { id, applications } of clusters) {
    applications.forEach((count, slot) => {
      const owner = atSlot(owners.get(id), slot);
      counts[owner] = (counts[owner] ?? 0) + count;
    });
  }
  return counts;
}

/** How many applications change hands. */
export function moved(clusters, before, after) {
  const differs = (id, slot) => atSlot(before.get(id), slot) !== atSlot(after.get(id), slot);
  return sum(clusters.flatMap(({ id, applications }) => applications.filter((_, slot) => differs(id, slot))));
}
