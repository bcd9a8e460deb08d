import { keyOfSeat, writeAssignment, type Assignment, type Seat } from './assignment.ts';
import type { ClusterLoad } from './load.ts';
import { place } from './place.ts';
import { atSlot, eachSlot, type ClusterId } from './slots.ts';

/** A replica whose Lease has not been released, by itself or for it. */
export interface Member {
  readonly name: string;
  readonly claim: string;
  /** It acts on nothing that this epoch does not give it. */
  readonly epoch: number;
}

export interface HandoverFacts {
  readonly current: Assignment;
  readonly members: readonly Member[];
  readonly clusters: readonly ClusterLoad[];
  readonly mayBalance: boolean;
}

/**
 * The next assignment, if it differs. A slot passes between members in two epochs: the first takes it from its owner,
 * and the second, once that owner has confirmed, gives it to the next. So no two ever act on it together.
 */
export function nextAssignment({ current, members, clusters, mayBalance }: HandoverFacts): Assignment | undefined {
  // An assignment that was deleted or damaged may still be followed by those who have not heard.
  if (members.length === 0 || (current.epoch === 0 && members.some(({ epoch }) => epoch !== 0))) return undefined;

  const byName = new Map(members.map((member) => [member.name, member]));
  const settled = mapValues(current.seats, (bySlot) => bySlot.map((seat) => settle(seat, byName)));
  const owners = mapValues(settled, (bySlot) => bySlot.map((seat) => seat?.leaving?.to ?? seat?.owner));
  const wanted = place({ clusters, replicas: [...byName.keys()].sort(), owners, mayBalance });

  const epoch = current.epoch + 1;
  const seats = new Map<ClusterId, Seat[]>();
  for (const cluster of new Set([...settled.keys(), ...wanted.keys()])) {
    const [from, to] = [settled.get(cluster), wanted.get(cluster)];
    const seatAt = (slot: number): Seat | undefined => towards(atSlot(to, slot), atSlot(from, slot), epoch);
    const bySlot = (from?.length ?? 1) === 1 && (to?.length ?? 1) === 1 ? [seatAt(0)] : eachSlot(seatAt);
    const filler = bySlot.find((seat) => seat !== undefined);
    if (filler) seats.set(cluster, joined(bySlot.map((seat) => seat ?? filler)));
  }
  const next = { epoch, seats, claims: new Map(members.map(({ name, claim }) => [name, claim])) };
  return writeAssignment(next) === writeAssignment({ ...current, epoch }) ? undefined : next;
}

/** What is left of a seat once those who have gone, or have let go, are taken out of it. */
function settle({ owner, leaving }: Seat, members: ReadonlyMap<string, Member>): Seat | undefined {
  const to = leaving?.to !== undefined && members.has(leaving.to) ? leaving.to : undefined;
  const confirmed = members.get(owner)?.epoch ?? Infinity;
  if (confirmed >= (leaving?.since ?? Infinity)) return to === undefined ? undefined : { owner: to };
  return leaving ? { owner, leaving: { to, since: leaving.since } } : { owner };
}

function towards(to: string | undefined, seat: Seat | undefined, epoch: number): Seat | undefined {
  if (!seat || seat.owner === to) return to === undefined ? undefined : { owner: to };
  return { owner: seat.owner, leaving: { to, since: seat.leaving?.since ?? epoch } };
}

function joined(bySlot: Seat[]): Seat[] {
  return new Set(bySlot.map(keyOfSeat)).size === 1 ? bySlot.slice(0, 1) : bySlot;
}

function mapValues<Key, From, To>(map: ReadonlyMap<Key, From>, change: (value: From) => To): Map<Key, To> {
  return new Map([...map].map(([key, value]) => [key, change(value)]));
}
