import { type Application, isAutomated, Operation, type RevisionHistory, sourcesOf } from '@windlass/model';
import { withoutZeros } from '../../methods/json-form.ts';
import { Refusal } from '../../methods/refusal.ts';
import type { RollbackRequest } from './operations.methods.ts';
import { busyRefusal } from './requested-sync.ts';

/** A sync of what a history entry deployed, without hooks or retries. The spec stays as it is. */
export function rollbackOperation(application: Application, request: RollbackRequest, username: string): Operation {
  const { spec } = application;
  const { id, prune, dryRun, pin } = request;
  const busy = busyRefusal(application);
  if (busy) throw busy;
  if (isAutomated(spec) && !pin)
    throw new Refusal(
      'FailedPrecondition',
      'cannot roll back while automated sync is on, unless the rollback is pinned',
    );
  const { source, revision, sources, revisions } = historyEntry(application, id);
  return withoutZeros(Operation, {
    sync: {
      ...(sources?.length ? { sources, revisions } : { source, revision }),
      prune,
      dryRun,
      syncStrategy: { apply: {} },
      syncOptions: spec.syncPolicy?.syncOptions,
    },
    initiatedBy: { username },
  });
}

export function historyEntry({ status }: Application, id: number): RevisionHistory {
  const entry = status?.history?.find((each) => each.id === id);
  if (!entry) throw new Refusal('InvalidArgument', `the history has no entry with id ${id}`);
  if (!sourcesOf(entry)[0]?.repoURL) {
    throw new Refusal(
      'FailedPrecondition',
      `history entry ${id} does not record its source: sync to its revision instead`,
    );
  }
  return entry;
}
