import type { Application, ApplicationSet, ObjectChange } from '@windlass/model';

interface Of<Kind, Resource> {
  readonly kind: Kind;
  /** As people name it: with its namespace, unless that is the control plane's. */
  readonly name: string;
  /** As it is in the cluster, and as it would be. They are the same where only its files change. */
  readonly before?: Resource;
  readonly after?: Resource;
  /** What it waits for, which all that follows from it waits for too. */
  readonly note?: string;
}

/** An Application or an ApplicationSet on its way through the merge. */
export type Transition = Of<'Application', Application> | Of<'ApplicationSet', ApplicationSet>;

/** What comes of one transition. */
export interface Outcome {
  readonly changes: readonly ObjectChange[];
  readonly errors: readonly string[];
  readonly warnings: readonly string[];
  /** The Applications and ApplicationSets that it changes in its turn. */
  readonly next: readonly Transition[];
  /** The project that refused it, as that is before the merge. */
  readonly refusedBy?: string;
}

export function outcome(parts: Partial<Outcome> = {}): Outcome {
  return { changes: [], errors: [], warnings: [], next: [], ...parts };
}
