import { expect, it } from '@jest/globals';
import { fateOf } from './commit-metrics.ts';

const NOW = '2025-01-01T00:00:00Z';

const appWith = ({
  policy = { automated: {} },
  seen = 'new',
  synced = 'new',
  health = 'Healthy',
  automated = true,
  phase = 'Succeeded',
}) => ({
  spec: { syncPolicy: policy },
  status: {
    reconciledAt: NOW,
    sync: { status: 'Synced', revision: seen },
    health: { status: health },
    operationState: {
      phase,
      finishedAt: NOW,
      operation: { initiatedBy: { automated } },
      syncResult: { revision: synced },
    },
  },
});

it.each([
  ['live', 'synced and healthy', {}],
  ['on-its-way', 'not compared yet', { seen: 'old', synced: 'old' }],
  ['on-its-way', 'rolling out', { health: 'Progressing' }],
  ['on-its-way', 'stopped by a hook', { phase: 'Failed' }],
  ['untimed', 'without effect', { synced: 'old' }],
  ['untimed', 'synced by a person', { automated: false }],
  ['untimed', 'for a manual application', { policy: {}, seen: 'old' }],
])('a commit is %s when it is %s', (fate, _, facts) => {
  expect(fateOf('new', appWith(facts))).toBe(fate);
});
