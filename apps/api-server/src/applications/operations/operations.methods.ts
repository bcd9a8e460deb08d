import { Application, Info, RetryStrategy, SyncOperationResource, SyncStrategy } from '@windlass/model';
import { boolean, int64, optional, pointer, string, strings } from '@windlass/model/wire';
import { z } from 'zod';
import { APPLICATION, flag, given, message, method, naming, text } from '../application-service.ts';
import { onApplication } from '../permissions.ts';

const SyncRequest = message('ApplicationSyncRequest', {
  ...naming(12),
  revision: text(2),
  dryRun: flag(3),
  prune: flag(4),
  strategy: pointer(5, SyncStrategy),
  resources: optional(7, z.array(SyncOperationResource)),
  manifests: optional(8, strings),
  infos: optional(9, z.array(Info)),
  retryStrategy: pointer(10, RetryStrategy),
  syncOptions: pointer(11, message('SyncOptions', { items: optional(1, strings) })),
  sourcePositions: optional(14, z.array(int64)),
  revisions: optional(15, strings),
});
export type SyncRequest = z.infer<typeof SyncRequest>;

const RollbackRequest = message('ApplicationRollbackRequest', {
  ...naming(6),
  id: given(2, int64),
  dryRun: flag(3),
  prune: flag(4),
  /** Ours, with a number that leaves Argo CD room for fields of its own. */
  pin: flag(100),
});
export type RollbackRequest = z.infer<typeof RollbackRequest>;

const Window = message('ApplicationSyncWindow', {
  kind: given(1, string),
  schedule: given(2, string),
  duration: given(3, string),
  manualSync: given(4, boolean),
});

export const Sync = method('Sync', {
  route: { verb: 'POST', path: `${APPLICATION}/sync`, body: '*' },
  input: SyncRequest,
  output: Application,
  changes: true,
  permission: onApplication<SyncRequest>(({ manifests }) =>
    manifests?.length ? ['get', 'sync', 'override'] : ['get', 'sync'],
  ),
});

export const Rollback = method('Rollback', {
  route: { verb: 'POST', path: `${APPLICATION}/rollback`, body: '*' },
  input: RollbackRequest,
  output: Application,
  changes: true,
  permission: onApplication(['sync']),
});

export const TerminateOperation = method('TerminateOperation', {
  route: { verb: 'DELETE', path: `${APPLICATION}/operation` },
  input: message('OperationTerminateRequest', { ...naming(2) }),
  output: message('OperationTerminateResponse', {}),
  changes: true,
  permission: onApplication(['sync']),
});

export const GetApplicationSyncWindows = method('GetApplicationSyncWindows', {
  route: { verb: 'GET', path: `${APPLICATION}/syncwindows` },
  input: message('ApplicationSyncWindowsQuery', { ...naming(2) }),
  output: message('ApplicationSyncWindowsResponse', {
    activeWindows: optional(1, z.array(Window)),
    assignedWindows: optional(2, z.array(Window)),
    canSync: given(3, boolean),
  }),
  permission: onApplication(['get']),
});
