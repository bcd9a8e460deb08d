// When an automated sync gives way to a newer desired state, or to a pin.
import { isAutomated, type Application, type OperationState, type Pin } from '@windlass/model';
import { afterAttempt, awaitsRetry } from '@windlass/sync';
import { servesPin } from './rollback/pins.ts';

const SUPERSEDED = 'Operation superseded by ';

export interface SupersedingFacts {
  readonly app: Application;
  readonly state: OperationState;
  readonly pin?: Pin;
  readonly isHeld: boolean;
  /** The cluster has a hook of this attempt whose result is not stored. After a crash, `state` may not list it. */
  readonly hasOpenHook: boolean;
}

export function runsHook({ syncResult }: OperationState): boolean {
  return syncResult?.resources?.some(({ hookType, hookPhase }) => hookType && hookPhase === 'Running') ?? false;
}

/** To what the operation gives way now: to the pin, to a newer desired state if there is one, or to nothing. */
export function givesWayTo({ app, state, pin, isHeld, hasOpenHook }: SupersedingFacts): 'pin' | 'newer' | undefined {
  const { automated, username } = state.operation.initiatedBy ?? {};
  if (state.phase !== 'Running' || !automated || hasOpenHook || runsHook(state)) return undefined;
  if (pin) return servesPin(state.operation, pin) ? undefined : 'pin';
  // Somebody has to start the next one: automated sync, or the rollout that started this.
  if (!state.syncResult || !(isAutomated(app.spec) || username)) return undefined;
  return isHeld || !state.syncResult.resources?.length || waitsOnHealth(state) ? 'newer' : undefined;
}

/** A wave that turned Degraded ends its attempt, and the retry would wait for the same objects again. */
function waitsOnHealth(state: OperationState): boolean {
  if (!awaitsRetry(state)) return state.message?.startsWith('waiting for healthy state of') ?? false;
  const isDegraded = state.syncResult?.resources?.some(
    ({ hookType, hookPhase, status }) => !hookType && status === 'Synced' && hookPhase === 'Failed',
  );
  return Boolean(isDegraded) && !state.operation.retry?.refresh;
}

/** It ends as a terminated one does: with no retry, and no SyncFail hook. */
export function superseded(state: OperationState, by: string, now: number): OperationState {
  return afterAttempt({ ...state, phase: 'Terminating' }, { phase: 'Failed', message: SUPERSEDED + by }, now);
}

export function wasSuperseded({ phase, message }: OperationState): boolean {
  return phase === 'Failed' && (message?.startsWith(SUPERSEDED) ?? false);
}
