// Which deployment an automatic rollback goes back to. The history lists every sync that succeeded, healthy or not, so
// each automated sync notes the last good one as it starts.
import type { Application, HealthStatusCode, Operation, RevisionHistory } from '@windlass/model';
import { marked, markOf } from './marks.ts';
import { isWhole } from './pins.ts';
import { trialMsOf } from './trial.ts';

const NONE = 'none';

export interface Standing {
  readonly app: Application;
  /** As just assessed. */
  readonly health: HealthStatusCode;
  readonly now: number;
}

export function healthSince({ app, health, now }: Standing): number {
  const stored = app.status?.health;
  return (stored?.status === health && Date.parse(stored.lastTransitionTime ?? '')) || now;
}

export function withFallback(operation: Operation, standing: Standing): Operation {
  const trialMs = trialMsOf(standing.app);
  if (typeof trialMs !== 'number') return operation;
  const inherited = markOf(standing.app.status?.operationState?.operation, 'fallback');
  return marked(operation, 'fallback', isWhole(operation) ? lastGood(standing, trialMs, inherited) : inherited);
}

function lastGood(standing: Standing, trialMs: number, inherited: string | undefined): string | undefined {
  const { app, health } = standing;
  const { history, operationState: last } = app.status ?? {};
  const newest = history?.at(-1);
  if (!newest) return undefined;
  // After a sync that stopped half-way, health says nothing of the newest entry.
  if (last && isWhole(last.operation) && last.phase !== 'Succeeded') return inherited ?? String(newest.id);
  const hasPassed = health === 'Healthy' || healthSince(standing) > Date.parse(newest.deployedAt) + trialMs;
  if (hasPassed || health === 'Suspended') return String(newest.id);
  if (inherited && inherited !== NONE) return inherited;
  return health === 'Degraded' ? NONE : String(newest.id);
}

/** `earlier` is the history from before the sync that went wrong. One that noted nothing falls back on the entry before it. */
export function fallbackOf(operation: Operation, earlier: readonly RevisionHistory[]): RevisionHistory | undefined {
  const noted = markOf(operation, 'fallback');
  return noted ? earlier.find(({ id }) => String(id) === noted) : earlier.at(-1);
}
