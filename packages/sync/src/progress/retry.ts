import { parseDuration } from '@windlass/go-syntax';
import { messageOf, timestamp, type OperationPhase, type OperationState, type RetryStrategy } from '@windlass/model';
import { withBookmark } from './bookmark.ts';

export interface AttemptEnd {
  readonly phase: Exclude<OperationPhase, 'Running' | 'Terminating'>;
  readonly message: string;
}

/** The state after an attempt: the end of the operation, or the wait for a retry, which is Running with `finishedAt`. */
export function afterAttempt(state: OperationState, { phase, message }: AttemptEnd, now: number): OperationState {
  const { retryCount = 0, operation } = state;
  const limit = operation.retry?.limit ?? 0;
  const ended = { ...withBookmark(state, undefined), phase, finishedAt: timestamp(now) };
  const retries = phase !== 'Succeeded' && state.phase !== 'Terminating' && (limit < 0 || retryCount < limit);
  if (!retries) {
    const retried = phase !== 'Succeeded' && retryCount > 0 ? ` (retried ${retryCount} times).` : '';
    return { ...ended, message: message + retried };
  }
  const waiting = { ...ended, phase: 'Running', retryCount: retryCount + 1 } as const;
  try {
    return {
      ...waiting,
      message: `${message}. Retrying attempt #${retryCount + 1} at ${timestamp(retryTime(waiting))}.`,
    };
  } catch (error) {
    return { ...ended, message: `${message} (not retried, because the backoff is invalid: ${messageOf(error)})` };
  }
}

export function awaitsRetry({ phase, finishedAt }: OperationState): boolean {
  return phase === 'Running' && Boolean(finishedAt);
}

export function retryTime({ finishedAt, retryCount = 0, operation }: OperationState): number {
  return Date.parse(finishedAt ?? '') + retryDelay(operation.retry ?? {}, retryCount);
}

function retryDelay({ backoff }: RetryStrategy, retry: number): number {
  const first = millisecondsOf(backoff?.duration || '5s');
  return Math.min(first * (backoff?.factor ?? 2) ** retry, millisecondsOf(backoff?.maxDuration || '3m'));
}

function millisecondsOf(duration: string): number {
  return /^\d+$/.test(duration) ? Number(duration) * 1000 : parseDuration(duration);
}

/** The next attempt starts from scratch. With `retry.refresh` it also lets go of its sources and revisions. */
export function restarted({ finishedAt, syncResult, ...state }: OperationState): OperationState {
  const { operation } = state;
  if (!operation.retry?.refresh) return { ...state, syncResult: syncResult && { ...syncResult, resources: undefined } };
  const { revision, revisions, source, sources, ...sync } = operation.sync ?? {};
  return { ...state, operation: { ...operation, sync } };
}
