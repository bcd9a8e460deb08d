import { jsonEqual } from '@windlass/manifest';
import { isAutomated, type OperationState, type RevisionHistory, type Version } from '@windlass/model';
import { awaitsRetry } from '@windlass/sync';
import type { Notice } from '../naming.ts';
import { runsHook, wasSuperseded } from '../superseding.ts';
import { fallbackOf, healthSince, type Standing } from './fallback.ts';
import { markOf } from './marks.ts';
import { describeVersion, isWhole, versionOf } from './pins.ts';
import { trialMsOf } from './trial.ts';

/** However short the trial, a failure is still acted on by a controller that has had to restart. */
const SHORTEST_TRIAL_AFTER_FAILURE_MS = 60_000;
/** Stored times are cut to whole seconds. */
const SECOND = 1000;

export interface Rollback {
  readonly from: Version;
  readonly entry: RevisionHistory;
  readonly cause: string;
}

export interface AutoRollback {
  readonly rollback?: Rollback;
  readonly notice?: Notice;
  /** When the answer may change with nothing else happening. */
  readonly until?: number;
}

/** How the last sync went wrong, and the history from before it. */
interface Mishap {
  readonly what: 'failed' | 'turned Degraded';
  readonly from: Version;
  readonly earlier: readonly RevisionHistory[];
}

/** Whether the last sync is to be taken back. A rollback never is. */
export function decideAutoRollback(standing: Standing): AutoRollback {
  const { app } = standing;
  const trialMs = trialMsOf(app);
  if (typeof trialMs !== 'number') return { notice: trialMs };
  const last = app.status?.operationState;
  if (!last || markOf(last.operation, 'pin') || app.metadata.deletionTimestamp) return {};

  const mishap = mishapOf(last, trialMs, standing);
  if (!mishap) return awaitsRetry(last) ? { until: futureOnly(Date.parse(last.startedAt) + trialMs, standing) } : {};
  const { what, from, earlier } = mishap;
  const cause = `the sync to ${describeVersion(from)} ${what}`;
  const declined = (why: string): AutoRollback => ({
    notice: { type: 'AutoRollbackWarning', message: `Not rolled back, although ${cause}: ${why}` },
  });
  if (!isAutomated(app.spec) && !last.operation.initiatedBy?.automated) return declined('automated sync is off');
  const entry = fallbackOf(last.operation, earlier);
  return entry && !jsonEqual(versionOf(entry), from)
    ? { rollback: { from, entry, cause } }
    : declined('the history has no earlier good deployment');
}

function futureOnly(time: number, { now }: Standing): number | undefined {
  return time > now ? time : undefined;
}

function mishapOf(last: OperationState, trialMs: number, standing: Standing): Mishap | undefined {
  const history = standing.app.status?.history ?? [];
  if (isWhole(last.operation) && last.phase !== 'Succeeded') {
    // One that never reached the cluster left nothing to take back.
    const what = last.syncResult?.resources?.length ? unsuccessful(last, trialMs, standing) : undefined;
    return what && { what, from: versionOf(last.syncResult), earlier: history };
  }
  const newest = history.at(-1);
  const isOnTrial = newest && standing.now < Date.parse(newest.deployedAt) + SECOND + trialMs;
  return isOnTrial && hasTurnedDegraded(newest.deployStartedAt ?? newest.deployedAt, standing)
    ? { what: 'turned Degraded', from: versionOf(newest), earlier: history.slice(0, -1) }
    : undefined;
}

/** Retries have until the end of the trial to succeed, unless the application is Degraded meanwhile. */
function unsuccessful(last: OperationState, trialMs: number, standing: Standing): Mishap['what'] | undefined {
  const { phase, startedAt, finishedAt = '', message, operation } = last;
  if (phase === 'Failed' || phase === 'Error') {
    const wasStopped = wasSuperseded(last) || /^Operation terminated(?!,)/.test(message ?? '');
    const isRecent = standing.now < Date.parse(finishedAt) + Math.max(trialMs, SHORTEST_TRIAL_AFTER_FAILURE_MS);
    return isRecent && !wasStopped ? 'failed' : undefined;
  }
  if (phase !== 'Running' || !operation.initiatedBy?.automated || runsHook(last)) return undefined;
  if (hasTurnedDegraded(startedAt, standing)) return 'turned Degraded';
  return awaitsRetry(last) && standing.now >= Date.parse(startedAt) + trialMs ? 'failed' : undefined;
}

/** What was Degraded before the sync is not the sync's doing. */
function hasTurnedDegraded(since: string, standing: Standing): boolean {
  return standing.health === 'Degraded' && healthSince(standing) >= Date.parse(since);
}
