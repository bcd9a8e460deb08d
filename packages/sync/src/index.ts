export {
  decideAutoSync,
  prunesEverything,
  reachesDependencyGate,
  type AutoSync,
  type AutoSyncFacts,
} from './automation/auto-sync.ts';
export { automatedOperation } from './automation/automated-operation.ts';
export { pruningBrake } from './automation/brake.ts';
export type { SelfHealBackoff } from './automation/self-heal.ts';
export { isKept, nextCascadeStep } from './deletion/cascade.ts';
export {
  deleteHooksOf,
  deletePhaseOf,
  nextCleanupStep,
  nextHookStep,
  type DeletionStep,
} from './deletion/delete-hooks.ts';
export { remainingStages, withHookFinalizers, type DeletionStage } from './deletion/finalizers.ts';
export { isDeletionApproved, needsConfirmation, wasSaidToNeedConfirmation } from './marks/approval.ts';
export { isHeld, isHook, type DeletePhase } from './marks/hooks.ts';
export { nearestOption, optionOf, propagationOf, type Propagation } from './marks/options.ts';
export { waveOf } from './marks/waves.ts';
export { appliesServerSide, applyMethodOf, replaceRefusal, type ApplyMethod } from './plan/apply-method.ts';
export { hookRunsOf, isOfAttempt } from './plan/hook-runs.ts';
export { namespaceToApply } from './plan/namespace.ts';
export { planSync, type PlanInput } from './plan/plan.ts';
export type { ApplyTask, PruneTask, Task } from './plan/task.ts';
export { bookmarkOf, mayHaveBegun, withBookmark } from './progress/bookmark.ts';
export { historyAfter } from './progress/history.ts';
export { nextStep, type Step } from './progress/next-step.ts';
export { applied, isOwnInstance, notPruned, pruned, refused, sparing } from './progress/outcomes.ts';
export { describeFailures, hasFailed, Results, type Outcome } from './progress/results.ts';
export { afterAttempt, awaitsRetry, restarted, retryTime, type AttemptEnd } from './progress/retry.ts';
export { isCrd, isNamespace, roleOf, type ManagedResource, type Role } from './resource.ts';
