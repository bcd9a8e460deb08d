import type { ObjectRef } from '@windlass/manifest';
import { isAutomated, type Application, type ApplicationCondition, type SyncStatusCode } from '@windlass/model';
import { pruningBrake } from './brake.ts';
import { selfHealTime, type SelfHealBackoff } from './self-heal.ts';

export interface AutoSyncFacts {
  readonly app: Application;
  readonly syncStatus: SyncStatusCode;
  /** The objects that a sync would change. */
  readonly differing: readonly { ref: ObjectRef; extraneous: boolean }[];
  /** What a sync with pruning would delete, and how many objects there are before it. */
  readonly prunable: readonly ObjectRef[];
  readonly liveCount: number;
  /** The manifests hold nothing but hooks. */
  readonly wantsNothing: boolean;
  readonly namespaceMetadataChanged: boolean;
  /** How the last operation ended, if it was for what is desired now. */
  readonly attempt?: 'succeeded' | 'failed';
  /** Why the project's sync windows forbid a sync now. */
  readonly closedWindow?: string;
  readonly isHeld?: boolean;
  /** What the application's dependencies have it wait for. */
  readonly awaited?: Pick<Skip, 'condition' | 'until'>;
  /** An automatic rollback is due. It is carried out even if nothing differs, so that there is a record of it. */
  readonly isRollback?: boolean;
  readonly backoff: SelfHealBackoff;
  readonly now: number;
}

export interface Skip {
  readonly kind: 'skip';
  readonly reason: string;
  /** When the answer may change with nothing else happening. */
  readonly until?: number;
  /** What a person has to know. */
  readonly condition?: Pick<ApplicationCondition, 'type' | 'message'>;
}

export type AutoSync = Skip | { kind: 'sync' } | { kind: 'heal'; resources: ObjectRef[] };

type Gate = (facts: AutoSyncFacts) => Omit<Skip, 'kind'> | false;

const MINUTE = 60_000;

const dependencyGate: Gate = ({ awaited }) => !!awaited && { reason: 'WaitingForDependencies', ...awaited };

/**
 * An automated sync starts when none of these objects. The first objection is the reason. Under a pin, the facts are
 * those of the pinned version, so no sync towards Git gets this far.
 */
const GATES: Gate[] = [
  ({ app, isRollback }) => !isAutomated(app.spec) && !isRollback && { reason: 'Manual' },
  ({ app }) => app.operation !== undefined && { reason: 'OperationInProgress' },
  ({ app }) => Boolean(app.metadata.deletionTimestamp) && { reason: 'BeingDeleted' },
  ({ syncStatus, isRollback }) => syncStatus !== 'OutOfSync' && !isRollback && { reason: syncStatus },
  // Windows open on whole minutes.
  ({ closedWindow, now }) =>
    closedWindow !== undefined && { reason: 'WindowClosed', until: now - (now % MINUTE) + MINUTE },
  ({ isHeld = false }) => isHeld && { reason: 'Held' },
  (facts) =>
    !facts.isRollback &&
    !facts.namespaceMetadataChanged &&
    !facts.differing.some(isWanted(facts)) && { reason: 'NothingToApply' },
  ({ attempt }) => attempt === 'failed' && { reason: 'AttemptFailed' },
  ({ attempt, app }) =>
    attempt === 'succeeded' && !app.spec.syncPolicy?.automated?.selfHeal && { reason: 'SelfHealOff' },
  ({ attempt, app, backoff, now }) => {
    const until = selfHealTime(app.status?.operationState, backoff);
    return attempt === 'succeeded' && now < until && { reason: 'SelfHealBackoff', until };
  },
  dependencyGate,
  (facts) =>
    prunesEverything(facts) &&
    !facts.app.spec.syncPolicy?.automated?.allowEmpty && {
      reason: 'WouldPruneEverything',
      condition: {
        type: 'SyncError',
        message:
          'Skipping sync attempt: auto-sync will wipe out all resources. Set syncPolicy.automated.allowEmpty to permit it.',
      },
    },
  ({ app, prunable, liveCount }) => {
    const message = pruningBrake(app, prunable, liveCount);
    return message !== undefined && { reason: 'DeletionHeld', condition: { type: 'DeletionHeld', message } };
  },
];

export function decideAutoSync(facts: AutoSyncFacts): AutoSync {
  for (const gate of GATES) {
    const objection = gate(facts);
    if (objection) return { kind: 'skip', ...objection };
  }
  return facts.attempt ? { kind: 'heal', resources: facts.differing.map(({ ref }) => ref) } : { kind: 'sync' };
}

/** Whether the decision may turn on `awaited`. */
export function reachesDependencyGate(facts: AutoSyncFacts): boolean {
  return !GATES.slice(0, GATES.indexOf(dependencyGate)).some((gate) => gate(facts));
}

export function prunesEverything({ app, wantsNothing, differing }: AutoSyncFacts): boolean {
  return Boolean(app.spec.syncPolicy?.automated?.prune) && wantsNothing && differing.length > 0;
}

function isWanted({ app }: AutoSyncFacts): (object: { extraneous: boolean }) => boolean {
  return ({ extraneous }) => !extraneous || Boolean(app.spec.syncPolicy?.automated?.prune);
}
