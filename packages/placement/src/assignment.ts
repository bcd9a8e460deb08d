import { z } from 'zod';
import { atSlot, SLOTS, type ClusterId, type Place } from './slots.ts';

const Leaving = z.object({
  /** Absent if the cluster is no more. */
  to: z.string().optional(),
  /** The epoch that first asked the owner to let go. */
  since: z.number(),
});

/** Whose a slot is. While it is leaving, nobody acts on it. */
export interface Seat {
  readonly owner: string;
  readonly leaving?: z.infer<typeof Leaving>;
}

export interface Assignment {
  /** Grows with each change. Zero means that there is no assignment. */
  readonly epoch: number;
  /** The claim on its Lease under which each replica may act. */
  readonly claims: ReadonlyMap<string, string>;
  /** For each cluster, by slot. */
  readonly seats: ReadonlyMap<ClusterId, readonly Seat[]>;
}

export const NO_ASSIGNMENT: Assignment = { epoch: 0, claims: new Map(), seats: new Map() };

export function seatAt({ seats }: Assignment, { cluster, slot }: Place): Seat | undefined {
  return atSlot(seats.get(cluster), slot);
}

/** Grouped by seat, so that a cluster takes 15 bytes of the 256 KiB that annotations may have. */
const Stored = z.object({
  format: z.literal(1),
  epoch: z.number(),
  claims: z.array(z.tuple([z.string(), z.string()])),
  /** A part is a cluster's id, or `id/slot`. */
  holdings: z.array(z.object({ owner: z.string(), leaving: Leaving.optional(), parts: z.array(z.string()) })),
});
type Stored = z.infer<typeof Stored>;

export const keyOfSeat = ({ owner, leaving }: Seat): string => JSON.stringify([owner, leaving?.to, leaving?.since]);

/** Equal assignments give equal text. */
export function writeAssignment({ epoch, claims, seats }: Assignment): string {
  const holdings = new Map<string, Stored['holdings'][number]>();
  for (const [cluster, bySlot] of [...seats].sort(byKey)) {
    bySlot.forEach((seat, slot) => {
      const holding = holdings.get(keyOfSeat(seat)) ?? { ...seat, parts: [] };
      holding.parts.push(bySlot.length === 1 ? cluster : `${cluster}/${slot}`);
      holdings.set(keyOfSeat(seat), holding);
    });
  }
  const stored: Stored = { format: 1, epoch, claims: [...claims].sort(byKey), holdings: [...holdings.values()] };
  return JSON.stringify(stored);
}

export function readAssignment(text: string): Assignment {
  const { epoch, claims, holdings } = Stored.parse(JSON.parse(text));
  const seats = new Map<ClusterId, Seat[]>();
  for (const { parts, ...seat } of holdings) {
    for (const [cluster = '', slot = 0] of parts.map((part) => part.split('/'))) {
      const bySlot = seats.get(cluster) ?? [];
      bySlot[Number(slot)] = seat;
      seats.set(cluster, bySlot);
    }
  }
  for (const [cluster, bySlot] of seats) {
    const isWhole = [1, SLOTS].includes(bySlot.length) && Object.keys(bySlot).length === bySlot.length;
    if (!isWhole) throw new Error(`the slots of the cluster ${cluster} are incomplete`);
  }
  return { epoch, claims: new Map(claims), seats };
}

function byKey([a]: [string, unknown], [b]: [string, unknown]): number {
  return a < b ? -1 : 1;
}
