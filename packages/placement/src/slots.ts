// Replicas of different releases must agree on these, so they are part of the stored format.
import { hash } from 'node:crypto';

/** A cluster's applications fall into this many slots. A split cluster is handed out slot by slot. */
export const SLOTS = 128;

/** Short, and free of the credentials that a server's URL may hold. */
export type ClusterId = string;

/** Stands for the cluster of every application whose destination names none that is known. */
export const NOWHERE: ClusterId = 'nowhere';

/** Where an application belongs. */
export interface Place {
  readonly cluster: ClusterId;
  readonly slot: number;
}

const sha256 = (text: string): Buffer => hash('sha256', text, 'buffer');

export function clusterIdOf(server: string): ClusterId {
  return sha256(server).toString('base64url', 0, 9);
}

export function slotOf({ namespace, name }: { namespace: string; name: string }): number {
  return sha256(`${namespace}/${name}`).readUInt32BE() % SLOTS;
}

const ALL_SLOTS = Array.from({ length: SLOTS }, (_, slot) => slot);

export function eachSlot<T>(valueAt: (slot: number) => T): T[] {
  return ALL_SLOTS.map((slot) => valueAt(slot));
}

/** Lists by slot have a single entry where all slots agree. */
export function atSlot<T>(bySlot: readonly T[] | undefined, slot: number): T | undefined {
  return bySlot?.[slot % bySlot.length];
}
