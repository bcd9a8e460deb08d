import { sum, type ClusterLoad } from './load.ts';
import { byLoad, byPins, least, Replica } from './replica.ts';
import type { ClusterId } from './slots.ts';
import { unitsOf, type Owners, type Unit } from './units.ts';

/** A move costs a fresh list of the cluster, so replicas may differ by this much of a fair share. */
const TOLERATED_GAP = 0.25;

/** A unit nearly as heavy as the gap would only turn the gap around. */
const HEAVIEST_WORTH_MOVING = 0.8;

export interface PlacementFacts {
  readonly clusters: readonly ClusterLoad[];
  readonly replicas: readonly string[];
  /** Who has what now. It names only `replicas`. */
  readonly owners: Owners;
  /** If not, load moves nothing: only what has no owner is placed, and pins are honoured. */
  readonly mayBalance: boolean;
}

/** Who should own what: every slot gets an owner, and as little as possible changes hands. */
export function place({ clusters, replicas: names, owners, mayBalance }: PlacementFacts): Owners {
  const fairShare = sum(clusters.map(({ points }) => sum(points))) / names.length;
  const units = unitsOf(clusters, { owners, fairShare, mayReshape: mayBalance });
  const replicas = names.map((name) => new Replica(name));
  for (const unit of units) replicas.find(({ name }) => name === unit.owner)?.take(unit);

  for (const unit of units.filter(({ owner }) => !owner).sort(hardestFirst)) {
    least(
      replicas.filter((replica) => mayTake(replica, unit)),
      unit.isPinned ? byPins : byLoad,
    )?.take(unit);
  }
  while (spreadPin(replicas));
  while (mayBalance && narrowGap(replicas, fairShare * TOLERATED_GAP));

  const placed = new Map<ClusterId, (string | undefined)[]>(clusters.map(({ id }) => [id, []]));
  for (const { clusters: ids, owner } of units) for (const id of ids) placed.get(id)?.push(owner);
  return placed;
}

/** Slots come last, since they fill whatever room the whole clusters leave. */
function hardestFirst(a: Unit, b: Unit): number {
  const rank = ({ isPinned, split }: Unit): number => (isPinned ? 0 : split ? 2 : 1);
  return rank(a) - rank(b) || b.load - a.load;
}

function mayTake({ name }: Replica, { split, load }: Unit): boolean {
  if (!split || split.held.size === 0 || split.held.has(name)) return true;
  return split.held.size < split.mostOwners && load > 0;
}

function spreadPin(replicas: readonly Replica[]): boolean {
  const sorted = replicas.toSorted(byPins);
  const [to, from] = [sorted[0], sorted.at(-1)];
  if (!to || !from || from.pins - to.pins < 2) return false;
  const pin = least(
    [...from.units].filter(({ isPinned }) => isPinned),
    (a, b) => a.load - b.load,
  );
  if (pin) to.take(pin, from);
  return pin !== undefined;
}

/** Makes one move. Each leaves the loads closer together, so they come to an end. */
function narrowGap(replicas: readonly Replica[], tolerated: number): boolean {
  const lightestFirst = replicas.toSorted(byLoad);
  for (const from of lightestFirst.toReversed()) {
    for (const to of lightestFirst.filter(({ load }) => from.load - load > tolerated)) {
      const unit = bestMove(from, to);
      if (!unit) continue;
      to.take(unit, from);
      return true;
    }
  }
  return false;
}

function bestMove(from: Replica, to: Replica): Unit | undefined {
  const gap = from.load - to.load;
  const helps = ({ load }: Unit): boolean => load > 0 && load <= gap * HEAVIEST_WORTH_MOVING;
  const mayGo = (unit: Unit): boolean => (unit.isPinned ? to.pins < from.pins : mayTake(to, unit));
  const miss = ({ load }: Unit): number => Math.abs(load - gap / 2);
  return [...from.units]
    .filter(helps)
    .sort((a, b) => miss(a) - miss(b))
    .find(mayGo);
}
