import type { Application, RetryStrategy } from '@windlass/model';
import { refIn, type Resource } from '../resources/resource.ts';

/** What the sync panel asks for. */
export interface SyncChoice {
  /** For each source: another revision than its own, or an empty text. */
  readonly revisions: string[];
  readonly prune: boolean;
  readonly dryRun: boolean;
  readonly applyOnly: boolean;
  readonly force: boolean;
  readonly options: string[];
  readonly retry?: RetryStrategy;
  /** The keys of the resources to sync. Undefined is a full sync, which runs hooks and enters the history. */
  readonly only?: ReadonlySet<string>;
}

export function firstChoice({ spec: { syncPolicy } }: Application): SyncChoice {
  const flags = { prune: false, dryRun: false, applyOnly: false, force: false };
  return { ...flags, revisions: [], options: syncPolicy?.syncOptions ?? [], retry: syncPolicy?.retry };
}

export function syncRequestOf(choice: SyncChoice, resources: readonly Resource[]): object {
  const { prune, dryRun, applyOnly, force, options, retry, only } = choice;
  return {
    ...chosenRevisions(choice.revisions),
    prune,
    dryRun,
    strategy: { [applyOnly ? 'apply' : 'hook']: { force } },
    syncOptions: { items: options },
    // Without one, the server would take the application's.
    retryStrategy: retry ?? {},
    resources: only && resources.filter(({ key }) => only.has(key)).map(refIn),
  };
}

/** The API's way to name other revisions, if any is. */
export function chosenRevisions(
  all: readonly string[],
): { revisions: string[]; sourcePositions: number[] } | undefined {
  const sourcePositions = all.flatMap((revision, index) => (revision ? index + 1 : []));
  return sourcePositions.length > 0 ? { revisions: all.filter(Boolean), sourcePositions } : undefined;
}

/** The live resources that are not among the `wanted` keys. Hooks are never pruned. */
export function prunedAt(resources: readonly Resource[], wanted: ReadonlySet<string>): Resource[] {
  return resources.filter(({ key, managed, live }) => live && managed?.status && !managed.hook && !wanted.has(key));
}
