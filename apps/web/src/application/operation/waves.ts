import type { ObjectRef } from '@windlass/manifest';
import type { Application, OperationState, ResourceResult, ResourceStatus, SyncPhase } from '@windlass/model';
import { keyIn, refIn } from '../resources/resource.ts';

export type Progress = 'failed' | 'running' | 'pending' | 'done' | 'skipped';

export interface Task extends ObjectRef {
  readonly key: string;
  readonly phase: SyncPhase;
  readonly action: 'apply' | 'hook' | 'prune';
  readonly progress: Progress;
  readonly message?: string;
  /** Unknown for an object that has left the status, such as one that was pruned. */
  readonly wave?: number;
}

export interface Wave {
  readonly phase: SyncPhase;
  readonly number?: number;
  readonly progress: Progress;
  readonly tasks: Task[];
}

const PHASES: readonly SyncPhase[] = ['PreSync', 'Sync', 'PostSync', 'SyncFail'];

export function isUnderWay({ phase }: OperationState): boolean {
  return phase === 'Running' || phase === 'Terminating';
}

/** What the last sync has done and, unless it succeeded, what it has not come to. */
export function wavesOf({ status }: Application): Wave[] {
  const state = status?.operationState;
  if (!state) return [];
  const listed = new Map(status.resources?.map((resource) => [keyIn(resource), resource]));
  const begun = (state.syncResult?.resources ?? []).map((result) => taskOf(result, listed.get(keyIn(result)), state));
  const begunKeys = new Set(begun.map(({ key }) => key));
  const others = isUnderWay(state) ? [...listed].filter(([key]) => !begunKeys.has(key)) : [];
  const pending = others.flatMap(([, resource]) => pendingTaskOf(resource, state) ?? []);

  const waves = new Map<string, Task[]>();
  for (const task of [...begun, ...pending.sort((a, b) => (a.wave ?? 0) - (b.wave ?? 0))]) {
    const id = `${task.phase}/${task.wave ?? ''}`;
    waves.set(id, [...(waves.get(id) ?? []), task]);
  }
  return [...waves.values()].map(waveOf).sort((a, b) => PHASES.indexOf(a.phase) - PHASES.indexOf(b.phase));
}

function waveOf(tasks: Task[]): Wave {
  const has = (progress: Progress): boolean => tasks.some((task) => task.progress === progress);
  const isPartly = has('pending') && has('done');
  const progress = (['failed', 'running', 'pending'] as const).find(has) ?? 'done';
  const { phase = 'Sync', wave: number } = tasks[0] ?? {};
  return { phase, number, tasks, progress: progress === 'pending' && isPartly ? 'running' : progress };
}

function taskOf(result: ResourceResult, listed: ResourceStatus | undefined, state: OperationState): Task {
  const { status, hookType, syncPhase = 'Sync', message } = result;
  const action = hookType ? 'hook' : status === 'Pruned' || status === 'PruneSkipped' ? 'prune' : 'apply';
  const wave = listed && action !== 'prune' ? (listed.syncWave ?? 0) : undefined;
  return {
    ...refIn(result),
    key: keyIn(result),
    phase: syncPhase,
    action,
    progress: progressOf(result, state),
    message,
    wave,
  };
}

function progressOf({ status, hookPhase }: ResourceResult, state: OperationState): Progress {
  if (status === 'SyncFailed' || hookPhase === 'Failed' || hookPhase === 'Error') return 'failed';
  if (status === 'PruneSkipped') return 'skipped';
  // Nothing waits for a last wave, so its results stay at Running.
  return isUnderWay(state) && (hookPhase === 'Running' || hookPhase === 'Terminating') ? 'running' : 'done';
}

/** The status does not tell a hook's phase, so a hook appears once it has begun. */
function pendingTaskOf(resource: ResourceStatus, { operation: { sync } }: OperationState): Task | undefined {
  const key = keyIn(resource);
  const isChosen = !sync?.resources?.length || sync.resources.some((chosen) => keyIn(chosen) === key);
  const isPassedOver = resource.status === 'Synced' && sync?.syncOptions?.includes('ApplyOutOfSyncOnly=true');
  if (resource.hook || !resource.status || !isChosen || isPassedOver) return undefined;
  const task = { ...refIn(resource), key, phase: 'Sync', progress: 'pending' } as const;
  if (!resource.requiresPruning) return { ...task, action: 'apply', wave: resource.syncWave ?? 0 };
  return sync?.prune ? { ...task, action: 'prune' } : undefined;
}
