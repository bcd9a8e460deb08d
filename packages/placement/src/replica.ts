import type { Unit } from './units.ts';

/** A replica's holdings while a placement is worked out. */
export class Replica {
  readonly units = new Set<Unit>();
  load = 0;
  pins = 0;

  constructor(readonly name: string) {}

  take(unit: Unit, from?: Replica): void {
    if (from) from.#count(unit, -1).delete(unit);
    this.#count(unit, 1).add(unit);
    unit.owner = this.name;
  }

  #count(unit: Unit, sign: number): Set<Unit> {
    this.load += sign * unit.load;
    this.pins += sign * Number(unit.isPinned);
    return this.units;
  }
}

export const byLoad = (a: Replica, b: Replica): number => a.load - b.load || a.units.size - b.units.size;
export const byPins = (a: Replica, b: Replica): number => a.pins - b.pins || byLoad(a, b);

export function least<T>(items: Iterable<T>, compare: (a: T, b: T) => number): T | undefined {
  let best: T | undefined;
  for (const item of items) if (best === undefined || compare(item, best) < 0) best = item;
  return best;
}
