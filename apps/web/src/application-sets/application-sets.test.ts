import { expect, it } from '@jest/globals';
import { outcomesOf } from './outcome.ts';
import { stepsOf } from './standing.ts';

const set = { metadata: { uid: 'ours' }, spec: {} };
const app = (name, project = 'default', metadata = {}) => ({
  metadata: { name, ownerReferences: [{ uid: 'ours' }], ...metadata },
  spec: { project },
});

it('previews deletions first, and leaves out what is not the set’s doing', () => {
  const live = [
    app('a', 'default', { annotations: { notified: 'x' } }),
    app('b'),
    app('z'),
    app('other', 'default', { ownerReferences: [] }),
  ];
  const outcomes = outcomesOf(set, live, [app('a'), app('b', 'shop'), app('c')]);
  expect(outcomes.map(({ action, name }) => `${action} ${name}`)).toEqual([
    'delete z',
    'create c',
    'update b',
    'keep a',
  ]);
});

it('puts each application of a rollout in its step, or after all of them', () => {
  const steps = [{ matchExpressions: [{ key: 'stage', operator: 'In', values: ['dev', 'qa'] }] }, {}];
  const applicationStatus = [
    { application: 'a', step: '1' },
    { application: 'b', step: '-1' },
  ];
  const shown = stepsOf({
    spec: { strategy: { type: 'RollingSync', rollingSync: { steps } } },
    status: { applicationStatus },
  });
  expect(shown.map(({ selects, apps }) => [selects, apps.map(({ application }) => application)])).toEqual([
    [['stage In dev, qa'], ['a']],
    [[], []],
    [[], ['b']],
  ]);
});
