import type { Application } from '@windlass/model';
import { qualified } from '../naming.ts';

export interface Reached {
  readonly app: Application;
  /** The step before, on a shortest way. Absent for the first. */
  readonly via?: Reached;
}

/** All that one or more steps lead to, by qualified name. `start` is among them only if it is on a cycle. */
export function reachFrom(start: Application, next: (app: Application) => Application[]): Map<string, Reached> {
  const reached = new Map<string, Reached>();
  const add = (from: Application, via?: Reached): void => {
    for (const app of next(from)) {
      const key = qualified(app.metadata);
      if (!reached.has(key)) reached.set(key, { app, via });
    }
  };
  add(start);
  // A map's iterator goes on to the entries that are added on the way.
  for (const step of reached.values()) add(step.app, step);
  return reached;
}
