export { deletionWaitOf } from './dependencies/deletion-order.ts';
export { DependencyGraph, type Dependency } from './dependencies/graph.ts';
export { reachFrom } from './dependencies/reach.ts';
export {
  dependencyProblemOf,
  obstaclesAmong,
  unreadinessOf,
  waitingNotice,
  type Obstacle,
} from './dependencies/verdicts.ts';
export {
  canonicalSelector,
  describeHold,
  describeTarget,
  endOf,
  Holds,
  identityOf,
  isInForce,
  type HoldTarget,
} from './holds/holds.ts';
export { termsOf } from './holds/terms.ts';
export { qualified } from './naming.ts';
export { decideAutoRollback, type Rollback } from './rollback/auto-rollback.ts';
export { withFallback } from './rollback/fallback.ts';
export { markOf } from './rollback/marks.ts';
export { differsBeyondNoise, isSameOutput } from './rollback/output.ts';
export {
  attemptAt,
  describeVersion,
  isOverruled,
  isRollbackOwed,
  newPin,
  pinNotice,
  servesPin,
  servingPin,
  versionOf,
} from './rollback/pins.ts';
export { givesWayTo, superseded, wasSuperseded, type SupersedingFacts } from './superseding.ts';
