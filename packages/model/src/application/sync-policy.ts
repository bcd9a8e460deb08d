import type { z } from 'zod';
import { message, optional, pointer } from '../wire/message.ts';
import { boolean, int64, string, stringMap, strings } from '../wire/scalars.ts';

export const Backoff = message('Backoff', {
  /** A Go duration, or a bare number of seconds. So is `maxDuration`. */
  duration: optional(1, string),
  factor: pointer(2, int64),
  maxDuration: optional(3, string),
});
export type Backoff = z.infer<typeof Backoff>;

export const RetryStrategy = message('RetryStrategy', {
  /** Negative means no limit. */
  limit: optional(1, int64),
  backoff: pointer(2, Backoff),
  /** Retry on the latest revision instead of the one that failed. */
  refresh: optional(3, boolean),
});
export type RetryStrategy = z.infer<typeof RetryStrategy>;

export const SyncPolicyAutomated = message('SyncPolicyAutomated', {
  prune: pointer(1, boolean),
  selfHeal: pointer(2, boolean),
  /** Prune even when that would remove every resource. */
  allowEmpty: pointer(3, boolean),
  /** Unset means on. */
  enabled: pointer(4, boolean),
});
export type SyncPolicyAutomated = z.infer<typeof SyncPolicyAutomated>;

/** Kept on the destination namespace, with the sync option `CreateNamespace=true`. */
export const ManagedNamespaceMetadata = message('ManagedNamespaceMetadata', {
  labels: optional(1, stringMap),
  annotations: optional(2, stringMap),
});
export type ManagedNamespaceMetadata = z.infer<typeof ManagedNamespaceMetadata>;

export const SyncPolicy = message('SyncPolicy', {
  automated: pointer(1, SyncPolicyAutomated),
  syncOptions: optional(2, strings),
  retry: pointer(3, RetryStrategy),
  managedNamespaceMetadata: pointer(4, ManagedNamespaceMetadata),
});
export type SyncPolicy = z.infer<typeof SyncPolicy>;
