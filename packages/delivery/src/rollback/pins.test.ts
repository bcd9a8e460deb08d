import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { differsBeyondNoise, isOverruled, isRollbackOwed, isSameOutput, markOf, servingPin } from '../index.ts';
import { at } from '../testing/fleet.ts';
import { state } from '../testing/operations.ts';

const pin = { id: 'one', cause: 'it failed', after: at(-20) };
const byHand = (operation) =>
  state({ startedAt: at(0), operation: { initiatedBy: { username: 'ann' }, ...operation } });

describe('a pin', () => {
  it.each([
    [true, 'a later sync by hand', byHand()],
    [false, 'the sync by hand that it takes back', { ...byHand(), startedAt: pin.after }],
    [false, 'a dry run', byHand({ sync: { dryRun: true } })],
    [false, 'a partial sync', byHand({ sync: { resources: [{}] } })],
    [false, 'a pinned rollback', byHand({ info: [{ name: 'Pin', value: 'another' }] })],
    [false, 'an automated sync', state({ startedAt: at(0) })],
  ])('is overruled: %s for %s', (expected, _name, last) => expect(isOverruled(pin, last)).toBe(expected));

  it('has one operation that says why, even within one second, and none that runs hooks or follows Git', () => {
    const first = servingPin({ sync: {}, retry: { limit: 2, refresh: true } }, pin, state());
    expect(first).toMatchObject({ sync: { syncStrategy: { apply: {} } } });
    expect([first.retry, markOf(first, 'cause')]).toEqual([{ limit: 2 }, 'it failed']);
    expect(isRollbackOwed(pin, state({ operation: first }))).toBe(false);
    expect(markOf(servingPin({}, pin, state({ operation: first })), 'cause')).toBeUndefined();
  });
});

describe('the output of a chart that draws values', () => {
  const object = (name, data) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name }, data });
  const chart = (drawn, { version = '1', port = '80', more = [] } = {}) => [
    object('settings', { version, password: `p${drawn}`, file: `port=${port}\nkey=${drawn}\n` }),
    object(`test-${drawn}`, {}),
    ...more,
  ];
  const draws = fc.uniqueArray(fc.nat(), { minLength: 3, maxLength: 3 });

  it.each([
    [false, 'nothing else', {}],
    [true, 'a field', { version: '2' }],
    [true, 'a line beside a drawn one', { port: '81' }],
    [true, 'the number of objects', { more: [object('new', {})] }],
  ])('has changed: %s for %s', (expected, _name, change) => {
    const property = fc.property(draws, ([a, b, c]) => {
      expect(differsBeyondNoise(chart(b, change).reverse(), [chart(a), chart(c)])).toBe(expected);
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  it('is compared exactly where it draws nothing', () => {
    const output = fc.jsonValue({ maxDepth: 2 }).map((data) => [object('a', data)]);
    fc.assert(
      fc.property(output, output, (a, b) => differsBeyondNoise(b, [a, a]) === !isSameOutput(a, b)),
      { seed: 1 },
    );
    expect(isSameOutput(chart(1), chart(1).reverse())).toBe(true);
  });
});
