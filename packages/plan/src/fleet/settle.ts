import { hash } from 'node:crypto';
import { stringifyJson } from '@windlass/manifest';
import { Failure } from '@windlass/model';
import { outcome, type Outcome, type Transition } from './transition.ts';

const MAX_AFFECTED = 5000;
const MAX_LEVELS = 50;
const MAX_DIFFS_LENGTH = 64e6;

export class PlanTooLarge extends Failure {
  readonly reason = 'PlanTooLarge';
  readonly code = 'ResourceExhausted';
}

export type Settled = readonly [Transition, Outcome];

/**
 * Follows a merge from the applications and sets whose files it changes to all that those change in turn. What a parent
 * makes of a child replaces what the child's files alone would do, so it goes round until nothing is replaced any more.
 * Each distinct transition is evaluated once.
 */
export async function settle(
  seeds: readonly Transition[],
  evaluate: (transition: Transition) => Promise<Outcome>,
): Promise<Settled[]> {
  const known = new Map<string, Outcome>();
  const states = new Set<string>();
  const count = meter();
  let current = byIdentity(seeds);
  for (;;) {
    const unknown = [...current].filter(([identity]) => !known.has(identity));
    if (current.size > MAX_AFFECTED || known.size + unknown.length > 4 * MAX_AFFECTED)
      throw new PlanTooLarge(`the merge affects more applications than the limit of ${MAX_AFFECTED}`);
    await Promise.all(
      unknown.map(async ([identity, transition]) => known.set(identity, count(await evaluate(transition)))),
    );
    const settled = [...current].map(([identity, transition]): Settled => [
      transition,
      known.get(identity) ?? outcome(),
    ]);
    states.add(stateOf(current));

    const next = byIdentity(following(seeds, settled));
    if (stateOf(next) === stateOf(current)) return settled;
    if (states.has(stateOf(next))) return [...settled, ...unsettled(current, next, 'its parents change it in a cycle')];
    if (states.size === MAX_LEVELS)
      return [...settled, ...unsettled(current, next, `it is nested deeper than the limit of ${MAX_LEVELS} levels`)];
    current = next;
  }
}

function following(seeds: readonly Transition[], settled: readonly Settled[]): Transition[] {
  const derived = new Map<string, Transition>();
  for (const [parent, { next }] of settled) {
    for (const child of next) {
      // An application that deletes itself does so by its own sync, which must stay in the plan.
      const key = keyOf(child) + (keyOf(child) === keyOf(parent) && !child.after ? ' deleted' : '');
      const note = child.note ? `Through ${parent.name}. ${child.note}` : parent.note;
      // One that moves from one parent to another lives on.
      if (!derived.get(key)?.after) derived.set(key, { ...child, note });
    }
  }
  return [...seeds.filter((seed) => !derived.has(keyOf(seed))), ...derived.values()];
}

function keyOf({ kind, name }: Transition): string {
  return `${kind} ${name}`;
}

function byIdentity(transitions: readonly Transition[]): Map<string, Transition> {
  const identityOf = (transition: Transition): string => {
    const { spec, metadata: { labels, annotations, finalizers } = {} } = transition.after ?? {};
    return hash('sha256', stringifyJson([keyOf(transition), transition.note, spec, labels, annotations, finalizers]));
  };
  return new Map(transitions.map((transition) => [identityOf(transition), transition]));
}

function stateOf(transitions: Map<string, Transition>): string {
  return hash('sha256', [...transitions.keys()].sort().join());
}

function unsettled(current: Map<string, Transition>, next: Map<string, Transition>, why: string): Settled[] {
  const changing = [...current, ...next].filter(([identity]) => current.has(identity) !== next.has(identity));
  const distinct = new Map(changing.map(([, transition]) => [keyOf(transition), transition]));
  return [...distinct.values()].map((transition) => [transition, outcome({ errors: [`cannot be planned: ${why}`] })]);
}

function meter(): (result: Outcome) => Outcome {
  let length = 0;
  return (result) => {
    for (const { diff } of result.changes) length += diff.length;
    if (length <= MAX_DIFFS_LENGTH) return result;
    throw new PlanTooLarge(`the diffs together exceed the limit of ${MAX_DIFFS_LENGTH / 1e6} MB`);
  };
}
