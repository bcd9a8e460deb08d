import type { SyncPolicy } from './sync-policy.ts';

export function isAutomated({ syncPolicy }: { syncPolicy?: SyncPolicy }): boolean {
  return syncPolicy?.automated !== undefined && syncPolicy.automated.enabled !== false;
}
