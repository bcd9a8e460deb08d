import { revisionsOf, sourcesOf, timestamp } from '@windlass/model';
import type { Application, Operation, OperationState, Pin, RevisionHistory, Version } from '@windlass/model';
import type { Notice } from '../naming.ts';
import { marked, markOf } from './marks.ts';

export interface PinRequest extends Pick<Pin, 'id' | 'from' | 'owner' | 'cause'> {
  readonly entry: RevisionHistory;
}

export function versionOf(holder: Parameters<typeof sourcesOf>[0] & Parameters<typeof revisionsOf>[0]): Version {
  return { sources: sourcesOf(holder), revisions: revisionsOf(holder) };
}

export function describeVersion({ revisions }: { revisions: readonly string[] }): string {
  return revisions.map((revision) => revision.replace(/^([\da-f]{7})[\da-f]{33,57}$/, '$1')).join(', ');
}

export function newPin({ metadata, status }: Application, { entry, ...request }: PinRequest, now: number): Pin {
  return {
    ...request,
    application: metadata.name,
    appNamespace: metadata.namespace,
    historyId: entry.id,
    to: versionOf(entry),
    since: timestamp(now),
    after: status?.operationState?.startedAt,
  };
}

export function pinNotice({ to, owner, cause }: Pin): Notice {
  const how = cause ? `by automatic rollback, because ${cause}` : `by ${owner}`;
  return { type: 'Pinned', message: `Pinned to ${describeVersion(to)} ${how}. It stays until its manifests change.` };
}

export function servesPin(operation: Operation | undefined, pin: Pin): boolean {
  return markOf(operation, 'pin') === pin.id;
}

/** How the last operation ended, if it served the pin. */
export function attemptAt(pin: Pin, last: OperationState | undefined): 'succeeded' | 'failed' | undefined {
  if (!last || !servesPin(last.operation, pin)) return undefined;
  return last.phase === 'Succeeded' ? 'succeeded' : 'failed';
}

/** Whether an automatic rollback has yet to start. A person's comes with its operation. */
export function isRollbackOwed(pin: Pin, last: OperationState | undefined): boolean {
  return Boolean(pin.cause) && last?.startedAt === pin.after && !servesPin(last?.operation, pin);
}

/** As in any rollback, no hook runs. Nor does a retry follow Git. */
export function servingPin(operation: Operation, pin: Pin, last: OperationState | undefined): Operation {
  const { refresh, ...retry } = operation.retry ?? {};
  const kept = { ...operation, sync: { ...operation.sync, syncStrategy: { apply: {} } }, retry };
  return marked(marked(kept, 'pin', pin.id), 'cause', isRollbackOwed(pin, last) ? pin.cause : undefined);
}

export function isWhole({ sync }: Operation): boolean {
  return !!sync && !sync.dryRun && !sync.resources?.length;
}

/** A person who syncs the whole application has chosen what it is to run, which the pin would take back. */
export function isOverruled({ after = '' }: Pin, last: OperationState | undefined): boolean {
  if (!last || last.operation.initiatedBy?.automated || markOf(last.operation, 'pin')) return false;
  return isWhole(last.operation) && last.startedAt > after;
}
