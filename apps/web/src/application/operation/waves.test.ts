import { describe, expect, it } from '@jest/globals';
import { application, listed } from '../testing/applications.ts';
import { wavesOf } from './waves.ts';

const resources = [
  listed('Deployment', 'web', { syncWave: 2, status: 'OutOfSync' }),
  listed('ConfigMap', 'flags', { syncWave: 1 }),
  listed('StatefulSet', 'db'),
  listed('Job', 'migrate', { hook: true, status: undefined }),
  listed('Secret', 'old', { status: 'OutOfSync', requiresPruning: true }),
];
const result = (kind, name, fields) => listed(kind, name, { syncPhase: 'Sync', hookPhase: 'Succeeded', ...fields });
const migrated = result('Job', 'migrate', { syncPhase: 'PreSync', hookType: 'PreSync' });

function outline(phase, results, sync = {}) {
  const operationState = { phase, operation: { sync }, syncResult: { resources: results } };
  return wavesOf(application({ status: { resources, operationState } })).map(
    ({ phase, number, progress, tasks }) =>
      `${phase} ${number ?? '-'} ${progress}: ${tasks.map(({ action, name }) => `${action} ${name}`).join(', ')}`,
  );
}

describe('the waves of a sync', () => {
  it('shows what is done, what is waited for and what is to come', () => {
    expect(outline('Running', [migrated, result('StatefulSet', 'db', { hookPhase: 'Running' })])).toEqual([
      'PreSync 0 done: hook migrate',
      'Sync 0 running: apply db',
      'Sync 1 pending: apply flags',
      'Sync 2 pending: apply web',
    ]);
  });

  it.each([
    [{ resources: [{ kind: 'ConfigMap', namespace: 'shop', name: 'flags' }] }, ['Sync 1 pending: apply flags']],
    [
      { syncOptions: ['ApplyOutOfSyncOnly=true'], prune: true },
      ['Sync - pending: prune old', 'Sync 2 pending: apply web'],
    ],
  ])('expects only what the request asks for: %j', (sync, expected) => {
    expect(outline('Running', [], sync)).toEqual(expected);
  });

  it('expects nothing more of a sync that has ended', () => {
    const results = [
      result('Job', 'alert', { syncPhase: 'SyncFail', hookType: 'SyncFail' }),
      result('Secret', 'gone', { status: 'Pruned' }),
      result('StatefulSet', 'db', { status: 'SyncFailed' }),
      result('ConfigMap', 'flags', { hookPhase: 'Running' }),
    ];
    expect(outline('Failed', results)).toEqual([
      'Sync - done: prune gone',
      'Sync 0 failed: apply db',
      'Sync 1 done: apply flags',
      'SyncFail - done: hook alert',
    ]);
  });
});
