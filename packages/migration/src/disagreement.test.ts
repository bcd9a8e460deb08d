import { expect, it } from '@jest/globals';
import { disagreementOn } from './disagreement.ts';

const object = (name, status, more = {}) => ({ kind: 'ConfigMap', namespace: 'shop', name, status, ...more });
const recorded = (sync, resources = [object('a', sync)], more = {}) => ({
  status: { sync: { status: sync, revision: 'old' }, health: { status: 'Healthy' }, resources },
  ...more,
});
const found = (sync, resources = [object('a', sync)], more = {}) => ({
  sync,
  health: 'Healthy',
  resources,
  revisions: ['old'],
  ...more,
});
const UNKNOWN = { sync: 'Unknown', cause: 'no such path' };

it.each([
  ['the same verdict', recorded('Synced'), found('Synced')],
  ['the same verdict at a newer commit', recorded('Synced'), found('Synced', undefined, { revisions: ['new'] })],
  [
    'a hook that has gone',
    recorded('Synced', [object('a', 'Synced'), object('b', 'Synced', { hook: true })]),
    found('Synced'),
  ],
  ['no verdict on either side', recorded('Unknown'), UNKNOWN],
])('agrees on %s', (_title, app, opinion) => {
  expect(disagreementOn(app, opinion)).toBeUndefined();
});

it.each([
  [recorded('Synced'), UNKNOWN, 'recorded Synced, but Windlass cannot compare it: no such path'],
  [{}, found('Synced'), 'recorded Unknown, but Windlass finds Synced; recorded Unknown, but Windlass finds Healthy'],
  [
    recorded('Synced'),
    found('Synced', undefined, { health: 'Degraded' }),
    'recorded Healthy, but Windlass finds Degraded',
  ],
  [
    recorded('OutOfSync'),
    found('OutOfSync', [object('b', 'OutOfSync')]),
    'ConfigMap shop/a is recorded OutOfSync, but not found; ConfigMap shop/b is not recorded, but found OutOfSync',
  ],
  [
    recorded('Synced', [], { operation: {} }),
    found('OutOfSync', [], { revisions: ['new'] }),
    'recorded Synced, but Windlass finds OutOfSync; the record is of old, and the newest is new; a sync is under way',
  ],
])('says where they differ: %#', (app, opinion, reason) => {
  expect(disagreementOn(app, opinion)).toBe(reason);
});

it('names five objects at most', () => {
  const many = [...'abcdefg'].map((name) => object(name, 'Synced'));
  expect(disagreementOn(recorded('Synced', []), found('Synced', many))).toMatch(/shop\/e is .*; and 2 more$/);
});
