import { awaitingDependencies, awaitingDependents, held, misdeclared, pinned } from '../../delivery/causes.ts';
import { beingDeleted, lastSyncFailed, syncing, unconfirmed } from './operation-causes.ts';
import { condition, inSync, notComparedYet, notReconciled } from './standing-causes.ts';
import { awaitingAutomation, awaitingManualSync, drifted, leftovers, windowClosed } from './sync-causes.ts';
import { progressing, stuckOnPod, unhealthy } from './unhealthy.ts';
import type { Cause, Facts, Verdict } from './verdict.ts';

/** The first that applies is the one to tell. What is under way comes first, then what is broken, then what waits. */
const CAUSES: readonly Cause[] = [
  unconfirmed,
  condition('DeletionError', 'The application cannot be deleted.'),
  awaitingDependents,
  beingDeleted,
  notReconciled,
  condition('InvalidSpecError', 'The application’s settings are not valid, so nothing is deployed.', 'edit'),
  held,
  syncing,
  condition('ComparisonError', 'The manifests or the cluster could not be read, so nothing is applied or pruned.'),
  condition('UnknownError', 'The controller could not work on this application.'),
  misdeclared,
  awaitingDependencies,
  lastSyncFailed,
  condition('SyncError', 'Automated sync has stopped.', 'sync'),
  unhealthy('Degraded', 'danger', 'is degraded'),
  stuckOnPod,

  // Why no sync starts.
  pinned,
  condition('DeletionHeld', 'Automated sync is held, because it would delete more than is allowed.', 'sync'),
  windowClosed,
  leftovers,
  drifted,
  awaitingManualSync,
  awaitingAutomation,

  unhealthy('Missing', 'warning', 'is missing from the cluster'),
  unhealthy('Unknown', 'warning', 'has a health that cannot be told'),
  progressing,
  unhealthy('Suspended', 'paused', 'is suspended'),
  condition('AutoRollbackError', 'Automatic rollback is off, because its annotation is not valid.'),
  notComparedYet,
];

export function explain(facts: Facts): Verdict {
  for (const cause of CAUSES) {
    const verdict = cause(facts);
    if (verdict) return verdict;
  }
  return inSync(facts);
}
