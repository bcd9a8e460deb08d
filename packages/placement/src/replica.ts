import type { Unit } from './units.ts';

/** A replica's holdings while a placement is worked out. */
export class Replica {
  readonly units = new Set<Unit>();
  load = 0;
  pins = 0;

  constructor(readonly name: string) {}

  take(unit: Unit, from?: Replica): void {
    from?.units.delete(unit);
    if (from) from.#count(unit, -1);
    this.units.add(unit);
    this.#count(unit, 1);
    unit.owner = this.name;
  }

  #count({ load, isPinned, split }: Unit, sign: number): void {
    this.load += sign * load;
    this.pins += sign * Number(isPinned);
    const slots = (split?.held.get(this.name) ?? 0) + sign;
    if (slots > 0) split?.held.set(this.name, slots);
    else split?.held.delete(this.name);
  }
}

export const byLoad = (a: Replica, b: Replica): number => a.load - b.load || a.units.size - b.units.size;
export const byPins = (a: Replica, b: Replica): number => a.pins - b.pins || byLoad(a, b);

export function least<T>(items: Iterable<T>, compare: (a: T, b: T) => number): T | undefined {
  let best: T | undefined;
  for (const item of items) if (best === undefined || compare(item, best) < 0) best = item;
  return best;
}
