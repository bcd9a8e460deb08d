import { expect, it } from '@jest/globals';
import { givesWayTo, superseded, wasSuperseded } from './index.ts';
import { at, NOW } from './testing/fleet.ts';
import { APPLIED, RUNNING_HOOK, state } from './testing/operations.ts';

const pin = { id: 'one' };
const message = 'waiting for healthy state of Deployment/web';
const waiting = (more) => state({ phase: 'Running', finishedAt: undefined, message, ...more });
const retrying = (result, operation) =>
  waiting({ finishedAt: at(0), resources: [{ ...APPLIED, ...result }], operation });
const manualApp = { spec: {} };

it.each([
  ['newer', 'waits on health', {}],
  ['newer', 'is held', { state: waiting({ message: 'Held by ann' }), isHeld: true }],
  ['newer', 'has not begun', { state: waiting({ message: 'Waiting for db', resources: [] }) }],
  ['newer', 'will retry a Degraded wave', { state: retrying({ hookPhase: 'Failed' }) }],
  [
    'newer',
    'is a step of a rollout',
    { app: manualApp, state: waiting({ operation: { initiatedBy: { automated: true, username: 'rollout' } } }) },
  ],
  ['pin', 'is not for the pin', { pin, state: retrying({ status: 'SyncFailed' }) }],
  [undefined, 'is for the pin', { pin, state: waiting({ operation: { info: [{ name: 'Pin', value: 'one' }] } }) }],
  [undefined, 'is manual', { pin, state: waiting({ operation: { initiatedBy: { username: 'ann' } } }) }],
  [undefined, 'runs a hook', { pin, state: waiting({ resources: [APPLIED, RUNNING_HOOK] }) }],
  [undefined, 'runs a hook that it has not recorded', { isHeld: true, hasOpenHook: true }],
  [undefined, 'is between two waves', { state: waiting({ message: 'waiting before the next wave' }) }],
  [undefined, 'will retry a refused object', { state: retrying({ status: 'SyncFailed', hookPhase: 'Failed' }) }],
  [undefined, 'follows Git itself', { state: retrying({ hookPhase: 'Failed' }, { retry: { refresh: true } }) }],
  [undefined, 'would have no successor', { app: manualApp }],
])('gives way to %s if it %s', (expected, _name, facts) => {
  const app = { spec: { syncPolicy: { automated: {} } } };
  expect(givesWayTo({ app, state: waiting(), isHeld: false, hasOpenHook: false, ...facts })).toBe(expected);
});

it('ends with no retry', () => {
  const ended = superseded(waiting({ operation: { retry: { limit: -1 } } }), 'v3', NOW);
  expect(ended).toMatchObject({ phase: 'Failed', message: 'Operation superseded by v3', finishedAt: at(0) });
  expect(wasSuperseded(ended)).toBe(true);
});
