import { z } from 'zod';
import { OperationInitiator } from '../operation/operation.ts';
import { OperationState } from '../operation/state.ts';
import { SourceHydratorStatus } from '../source/hydrator.ts';
import { ApplicationSource } from '../source/source.ts';
import { message, optional, pointer, required, written } from '../wire/message.ts';
import { boolean, int64, oneOf, string, strings, Time } from '../wire/scalars.ts';
import { AppHealthStatus, HealthStatus } from './health.ts';
import { ApplicationDestination, ResourceIgnoreDifferences } from './spec.ts';

export type SyncStatusCode = 'Synced' | 'OutOfSync' | 'Unknown';

export type SourceType = 'Directory' | 'Helm' | 'Kustomize' | 'Plugin';

export type ConditionType =
  | 'InvalidSpecError'
  | 'ComparisonError'
  | 'SyncError'
  | 'DeletionError'
  | 'UnknownError'
  | 'DeletionHeld'
  | 'Held'
  | 'Pinned'
  | 'WaitingForDependencies'
  | 'WaitingForDependents'
  | 'DependencyError'
  | 'AutoRollbackError'
  | 'AutoRollbackWarning'
  | 'RenderWarning'
  | 'StaleStatusWarning'
  | 'SharedResourceWarning'
  | 'RepeatedResourceWarning'
  | 'ExcludedResourceWarning'
  | 'OrphanedResourceWarning';

export const ApplicationCondition = message('ApplicationCondition', {
  type: required(1, oneOf<ConditionType>()),
  message: required(2, string),
  lastTransitionTime: pointer(3, Time),
});
export type ApplicationCondition = z.infer<typeof ApplicationCondition>;

/** The spec that the sync status was worked out from. */
export const ComparedTo = message('ComparedTo', {
  source: written(1, ApplicationSource),
  destination: required(2, ApplicationDestination),
  sources: optional(3, z.array(ApplicationSource)),
  ignoreDifferences: optional(4, z.array(ResourceIgnoreDifferences)),
});
export type ComparedTo = z.infer<typeof ComparedTo>;

export const SyncStatus = message('SyncStatus', {
  status: required(1, oneOf<SyncStatusCode>()),
  comparedTo: written(2, ComparedTo),
  revision: optional(3, string),
  /** One for each of `sources`, in their order. */
  revisions: optional(4, strings),
});
export type SyncStatus = z.infer<typeof SyncStatus>;

export const ResourceStatus = message('ResourceStatus', {
  group: optional(1, string),
  version: optional(2, string),
  kind: optional(3, string),
  namespace: optional(4, string),
  name: optional(5, string),
  /** Absent for a hook, and for whatever else is not compared. */
  status: optional(6, oneOf<SyncStatusCode>()),
  health: pointer(7, HealthStatus),
  hook: optional(8, boolean),
  requiresPruning: optional(9, boolean),
  syncWave: optional(10, int64),
  requiresDeletionConfirmation: optional(11, boolean),
});
export type ResourceStatus = z.infer<typeof ResourceStatus>;

/** A full sync that succeeded. */
export const RevisionHistory = message('RevisionHistory', {
  revision: optional(2, string),
  deployedAt: required(4, Time),
  id: required(5, int64),
  source: written(6, ApplicationSource),
  deployStartedAt: pointer(7, Time),
  sources: optional(8, z.array(ApplicationSource)),
  revisions: optional(9, strings),
  initiatedBy: written(10, OperationInitiator),
});
export type RevisionHistory = z.infer<typeof RevisionHistory>;

export const ApplicationSummary = message('ApplicationSummary', {
  externalURLs: optional(1, strings),
  images: optional(2, strings),
  isAppOfApps: optional(3, boolean),
});
export type ApplicationSummary = z.infer<typeof ApplicationSummary>;

export const ApplicationStatus = message('ApplicationStatus', {
  resources: optional(1, z.array(ResourceStatus)),
  sync: written(2, SyncStatus),
  health: written(3, AppHealthStatus),
  /** Oldest first. */
  history: optional(4, z.array(RevisionHistory)),
  conditions: optional(5, z.array(ApplicationCondition)),
  /** When the latest revision was last looked up and compared. */
  reconciledAt: pointer(6, Time),
  operationState: pointer(7, OperationState),
  /** No longer written. */
  observedAt: pointer(8, Time),
  sourceType: optional(9, oneOf<SourceType>()),
  summary: written(10, ApplicationSummary),
  /** `appTree` if the resources' health is kept in the tree and not in `resources`. */
  resourceHealthSource: optional(11, string),
  sourceTypes: optional(12, z.array(oneOf<SourceType | ''>())),
  controllerNamespace: optional(13, string),
  sourceHydrator: written(14, SourceHydratorStatus),
});
export type ApplicationStatus = z.infer<typeof ApplicationStatus>;
