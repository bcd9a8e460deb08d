// What outside programs are told of the step from one version of an application to the next.
import type { EventData, Occurrence } from '@windlass/bus';
import { markOf } from '@windlass/delivery';
import { jsonEqual, keyOf } from '@windlass/manifest';
import { type Application, type OperationState, revisionsOf } from '@windlass/model';
import { isUnfinished } from '../operations/operation-record.ts';

const MAX_DRIFTED_RESOURCES = 100;
const MAX_MESSAGE_LENGTH = 4000;

/** `announced` is the deployment that was last told of, so that health that comes and goes does not repeat it. */
export function occurrencesBetween(before: Application, after: Application, announced?: string): Occurrence[] {
  const deployment = deploymentOf(after);
  const isNew = deployment !== undefined && deployment !== (deploymentOf(before) ?? announced);
  const revisions = revisionsOf(after.status?.operationState?.syncResult);
  const deployed: Occurrence[] = isNew ? [{ type: 'deployed', data: { ...namesOf(after), revisions } }] : [];
  return [
    ...drift(before, after),
    ...rollback(before, after),
    ...syncSteps(before, after),
    ...healthChange(before, after),
    ...deployed,
  ];
}

/** Tells the last sync from others, if what it applied is live and healthy. */
export function deploymentOf({ operation, status = {} }: Application): string | undefined {
  const { operationState: state, reconciledAt = '', sync, health, history } = status;
  const isSettled = !operation && state?.phase === 'Succeeded' && reconciledAt >= (state.finishedAt ?? '');
  if (!isSettled || state.operation.sync?.dryRun) return undefined;
  return sync?.status === 'Synced' && health?.status === 'Healthy'
    ? [state.finishedAt, history?.at(-1)?.id].join()
    : undefined;
}

function namesOf({ metadata, spec }: Application): Record<'project' | 'namespace' | 'application', string> {
  return { project: spec.project || 'default', namespace: metadata.namespace, application: metadata.name };
}

function syncSteps(before: Application, after: Application): Occurrence[] {
  const [earlier, state] = [before.status?.operationState, after.status?.operationState];
  if (!state) return [];
  const isSameSync = earlier?.startedAt === state.startedAt;
  const wasRunning = isSameSync && isUnfinished(earlier);
  if (isSameSync && !wasRunning && !isUnfinished(state)) return [];
  const data = syncOf(after, state);
  const started: Occurrence[] = wasRunning ? [] : [{ type: 'sync-started', data }];
  if (isUnfinished(state)) return started;
  if (state.phase === 'Succeeded') return [...started, { type: 'sync-succeeded', data }];
  const message = (state.message ?? '').slice(0, MAX_MESSAGE_LENGTH);
  return [...started, { type: 'sync-failed', data: { ...data, phase: state.phase, message } }];
}

function syncOf(app: Application, { operation, syncResult }: OperationState): EventData<'sync-started'> {
  const resolved = revisionsOf(syncResult).filter(Boolean);
  return {
    ...namesOf(app),
    revisions: resolved.length > 0 ? resolved : revisionsOf(operation.sync),
    initiatedBy: operation.initiatedBy?.username,
    dryRun: operation.sync?.dryRun ?? false,
  };
}

function rollback(before: Application, after: Application): Occurrence[] {
  const [earlier, state] = [before.status?.operationState, after.status?.operationState];
  const cause = markOf(state?.operation, 'cause');
  if (!cause || markOf(earlier?.operation, 'pin') === markOf(state?.operation, 'pin')) return [];
  const [from, revisions] = [revisionsOf(earlier?.syncResult), revisionsOf(state?.syncResult)];
  return [{ type: 'rolled-back', data: { ...namesOf(after), revisions, from, cause } }];
}

function healthChange(before: Application, after: Application): Occurrence[] {
  const [from, to] = [before.status?.health?.status, after.status?.health?.status];
  return to && to !== from ? [{ type: 'health-changed', data: { ...namesOf(after), from, to } }] : [];
}

function drift(before: Application, after: Application): Occurrence[] {
  const [was, is] = [before.status?.sync, after.status?.sync];
  if (before.operation || was?.status !== 'Synced' || is?.status !== 'OutOfSync') return [];
  if (!jsonEqual([revisionsOf(was), was.comparedTo], [revisionsOf(is), is.comparedTo])) return [];
  const resources = (after.status?.resources ?? [])
    .filter(({ status }) => status === 'OutOfSync')
    .slice(0, MAX_DRIFTED_RESOURCES)
    .map(({ group = '', kind = '', namespace = '', name = '' }) => keyOf({ group, kind, namespace, name }));
  return [{ type: 'drift-detected', data: { ...namesOf(after), revisions: revisionsOf(is), resources } }];
}
