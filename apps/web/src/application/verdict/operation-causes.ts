import { isAutomated } from '@windlass/model';
import { awaitingConfirmation } from '../operation/confirmation.ts';
import { isUnderWay, wavesOf } from '../operation/waves.ts';
import { SHOW } from '../params.ts';
import { counted } from '../../wording.ts';
import { blame, failingPodBelow } from './unhealthy.ts';
import type { Cause } from './verdict.ts';

export const unconfirmed: Cause = ({ app }) => {
  const { length } = awaitingConfirmation(app);
  const what = app.metadata.deletionTimestamp ? 'The deletion' : 'The sync';
  return (
    length > 0 && {
      tone: 'warning',
      sentence: `${what} waits for somebody to confirm that ${counted(length, 'resource')} may be deleted.`,
      next: { label: 'Review and confirm', params: SHOW.confirm },
    }
  );
};

export const beingDeleted: Cause = ({ app: { metadata }, resources }) => {
  const left = resources.filter(({ managed, live }) => managed && live).length;
  return (
    metadata.deletionTimestamp !== undefined && {
      tone: 'info',
      sentence: `The application is being deleted${left > 0 ? `, with ${counted(left, 'resource')} left` : ''}.`,
      detail: left > 0 ? undefined : `It waits for its finalizers: ${metadata.finalizers?.join(', ') ?? 'none'}`,
    }
  );
};

export const syncing: Cause = ({ app, resources }) => {
  const state = app.status?.operationState;
  if (!state || !isUnderWay(state))
    return app.operation && { tone: 'info', sentence: 'A sync was requested, and waits for the controller.' };
  const told = { detail: state.message, next: { label: 'Follow the sync', params: SHOW.operation } };
  if (state.phase === 'Terminating') return { ...told, tone: 'info', sentence: 'The sync is being terminated.' };
  if (state.finishedAt) return { ...told, tone: 'warning', sentence: 'The sync failed, and will be tried again.' };
  const tasks = wavesOf(app).flatMap((wave) => wave.tasks);
  const awaited = tasks.find(({ progress }) => progress === 'running');
  if (!awaited) return { ...told, tone: 'info', sentence: 'A sync is running.' };
  const goal = awaited.action === 'hook' ? `, a ${awaited.phase} hook, to finish` : ' to become healthy';
  const pod = failingPodBelow(
    resources.filter(({ key }) => key === awaited.key),
    resources,
  );
  const sentence = `The sync waits for ${awaited.kind} ${awaited.name}${goal}${blame(pod)}.`;
  return { ...told, tone: pod ? 'danger' : 'info', sentence, detail: pod?.health?.message };
};

export const lastSyncFailed: Cause = ({ app }) => {
  const { operationState: state, sync, health } = app.status ?? {};
  const hasFailed = (state?.phase === 'Failed' || state?.phase === 'Error') && !state.operation.sync?.dryRun;
  const failed = wavesOf(app)
    .flatMap(({ tasks }) => tasks)
    .find(({ progress }) => progress === 'failed');
  // A failed hook leaves no trace in the sync status or the health.
  const isOvercome = sync?.status === 'Synced' && health?.status === 'Healthy' && failed?.action !== 'hook';
  const wasSuperseded = state?.message?.startsWith('Operation superseded');
  if (!hasFailed || isOvercome || wasSuperseded) return undefined;
  const what = state.message?.startsWith('Operation terminated')
    ? 'was terminated'
    : `failed${failed ? ` at ${failed.kind} ${failed.name}` : ''}`;
  const rest = isAutomated(app.spec) ? ', and automated sync waits for a new commit' : '';
  return {
    tone: 'danger',
    sentence: `The last sync ${what}${rest}.`,
    detail: failed?.message ?? state.message,
    next: { label: 'See what failed', params: SHOW.operation },
  };
};
