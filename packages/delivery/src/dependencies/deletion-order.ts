import type { Application } from '@windlass/model';
import { remainingStages } from '@windlass/sync';
import { listed, nameFor, qualified, type Notice } from '../naming.ts';
import type { DependencyGraph } from './graph.ts';
import { reachFrom } from './reach.ts';

/** Applications that are deleted together get their requests one by one, in any order. */
const TOGETHER_MS = 5000;

export interface DeletionWait {
  readonly awaited: readonly Application[];
  readonly notice: Notice;
  /** Absent where the going of a dependent will end the wait. */
  readonly until?: number;
}

/** What the deletion of an application waits for: those that depend on it and are being deleted too. */
export function deletionWaitOf(app: Application, graph: DependencyGraph, now: number): DeletionWait | undefined {
  if (!hasWork(app)) return undefined;
  const key = qualified(app.metadata);
  const awaitedBy = (each: Application): Application[] =>
    [...graph.dependentsOf(each), ...childrenOf(each, graph)].filter(isGoing);
  // One that waits for this application in turn, in a cycle or as its parent, would never go.
  const dependents = graph.dependentsOf(app).filter((each) => hasWork(each) && !reachFrom(each, awaitedBy).has(key));
  const going = dependents.filter(isGoing);
  if (going.length > 0) return waitFor(going, app);
  const until = Date.parse(app.metadata.deletionTimestamp ?? '') + TOGETHER_MS;
  return dependents.length > 0 && now < until ? { ...waitFor(dependents, app), until } : undefined;
}

function waitFor(awaited: readonly Application[], app: Application): DeletionWait {
  const names = awaited.map(({ metadata }) => nameFor(app.metadata, metadata)).sort();
  return { awaited, notice: { type: 'WaitingForDependents', message: `Deletion waits for ${listed(names)}` } };
}

function hasWork({ metadata }: Application): boolean {
  return remainingStages(metadata.finalizers).length > 0;
}

function isGoing(app: Application): boolean {
  return Boolean(app.metadata.deletionTimestamp) && hasWork(app);
}

function childrenOf({ status }: Application, graph: DependencyGraph): Application[] {
  return (status?.resources ?? []).flatMap(({ group, kind, namespace = '', name = '' }) =>
    group === 'argoproj.io' && kind === 'Application' ? (graph.get({ namespace, name }) ?? []) : [],
  );
}
