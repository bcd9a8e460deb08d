import { describe, expect, it } from '@jest/globals';
import { ANNOTATIONS } from '@windlass/model';
import { decideAutoRollback, markOf, withFallback } from '../index.ts';
import { application, at, NOW } from '../testing/fleet.ts';
import { entry, RUNNING_HOOK, state } from '../testing/operations.ts';

const BEFORE = [entry(0, -9000), entry(1, -5000)];
const noted = (value) => ({ info: [{ name: 'Last good deployment', value }] });
const failed = (more) => ({ health: 'Healthy', history: BEFORE, last: state({ phase: 'Failed', ...more }) });
const retrying = (more) => failed({ phase: 'Running', ...more });

/** By default the sync to v2 has succeeded 10 s ago, and the application has just turned Degraded. */
function standing({ health = 'Degraded', since = -1, within = '5m', automated = {}, last = state(), ...status }) {
  const app = application('web', {
    annotations: { [ANNOTATIONS.autoRollback]: within },
    status: {
      operationState: last,
      history: [...BEFORE, entry(2, -10)],
      health: { status: health, lastTransitionTime: at(since) },
      ...status,
    },
  });
  return { app: { ...app, spec: { ...app.spec, syncPolicy: { automated } } }, health, now: NOW };
}

describe('automatic rollback', () => {
  it.each([
    ['turns Degraded', {}, 1],
    ['turns Degraded, with a last good deployment noted', { last: state({ operation: noted('0') }) }, 0],
    ['turns Degraded after a repair', { last: state({ operation: { sync: { resources: [{}] } } }) }, 1],
    ['fails', failed(), 1],
    ['fails in the end, after a longer run than the trial', { ...failed(), within: '1s' }, 1],
    ['runs out of time', failed({ message: 'Operation terminated, triggered by controller sync timeout' }), 1],
    ['is still being retried when the time is up', { ...retrying(), within: '15s' }, 1],
    ['turns Degraded while it is retried', { ...retrying(), health: 'Degraded' }, 1],
  ])('goes back when a sync %s', (_name, facts, id) => {
    expect(decideAutoRollback(standing(facts)).rollback).toMatchObject({ entry: { id }, from: { revisions: ['v2'] } });
  });

  it.each([
    ['is healthy', { health: 'Healthy' }],
    ['turns Degraded after its time', { within: '5s' }],
    ['was Degraded before', { since: -100 }],
    ['failed long ago', failed({ finishedAt: at(-400) })],
    ['failed before it reached the cluster', failed({ resources: [] })],
    ['was terminated', failed({ message: 'Operation terminated' })],
    ['was superseded', failed({ message: 'Operation superseded by v3' })],
    ['was a dry run', failed({ operation: { sync: { dryRun: true } } })],
    ['is a rollback', { last: state({ operation: { info: [{ name: 'Pin', value: 'x' }] } }) }],
    ['runs a hook', { ...retrying({ finishedAt: undefined, resources: [RUNNING_HOOK] }), health: 'Degraded' }],
  ])('leaves a sync alone that %s', (_name, facts) => expect(decideAutoRollback(standing(facts))).toEqual({}));

  it('gives retries until the time is up', () => {
    expect(decideAutoRollback(standing(retrying()))).toEqual({ until: NOW + 280_000 });
  });

  it.each([
    ['AutoRollbackWarning', 'no earlier good', { history: [entry(2, -10)] }],
    ['AutoRollbackWarning', 'no earlier good', { last: state({ operation: noted('none') }) }],
    ['AutoRollbackWarning', 'no earlier good', { ...failed(), history: [entry(2, -5000)] }],
    [
      'AutoRollbackWarning',
      'sync is off',
      { automated: { enabled: false }, last: state({ operation: { initiatedBy: {} } }) },
    ],
    ['AutoRollbackError', 'such as 1h30m', { within: 'true' }],
    ['AutoRollbackError', 'above zero', { within: '-5m' }],
  ])('says why it cannot: %s, %s', (type, text, facts) => {
    expect(decideAutoRollback(standing(facts))).toEqual({ notice: { type, message: expect.stringContaining(text) } });
  });
});

describe('the last good deployment, as a sync starts', () => {
  const last = state({ operation: noted('1') });
  it.each([
    ['the newest, if it is healthy', { health: 'Healthy', last }, '2'],
    ['the one before, if the newest never was', { health: 'Progressing', last }, '1'],
    ['the newest, if it outlived its trial', { within: '5s', last }, '2'],
    ['the same as before, after a failure', failed({ operation: noted('0') }), '0'],
    ['none, if the only one is Degraded', { history: [entry(2, -10)] }, 'none'],
    ['not noted without a history', { history: undefined }, undefined],
  ])('is %s', (_name, facts, expected) => {
    expect(markOf(withFallback({ sync: {} }, standing(facts)), 'fallback')).toBe(expected);
  });

  it('is not changed by a repair', () => {
    const repair = withFallback({ sync: { resources: [{}] } }, standing({ health: 'Healthy', last }));
    expect(markOf(repair, 'fallback')).toBe('1');
  });
});
