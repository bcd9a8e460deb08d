import { ANNOTATIONS, type Application, type ResourceStatus } from '@windlass/model';

/** The objects whose deletion is held until somebody confirms it, by a sync or by the application's own deletion. */
export function awaitingConfirmation(app: Application): ResourceStatus[] {
  const { deletionTimestamp, annotations } = app.metadata;
  const isApproved = (since: string): boolean =>
    Date.parse(annotations?.[ANNOTATIONS.deletionApproved] ?? '') >= Date.parse(since);
  const { operationState: state, resources = [] } = app.status ?? {};
  const guarded = resources.filter(({ requiresDeletionConfirmation }) => requiresDeletionConfirmation);
  if (deletionTimestamp) return isApproved(deletionTimestamp) ? [] : guarded;
  const isHeld = state?.phase === 'Running' && state.message?.startsWith('waiting for confirmation');
  if (!isHeld || isApproved(state.startedAt)) return [];
  // A sync's own `Prune=confirm` guards all that it prunes, and the status knows only of the spec's.
  const pruned = state.operation.sync?.syncOptions?.includes('Prune=confirm') ? resources : guarded;
  return pruned.filter(({ requiresPruning }) => requiresPruning);
}
