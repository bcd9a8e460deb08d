import { expect, it } from '@jest/globals';
import { nextRestMs } from './period.ts';

const MINUTE = 60_000;

it.each([
  ['a short period', 1000, [15_000, 15_000]],
  ['the default', 2 * MINUTE, [30 * MINUTE, 30 * MINUTE]],
  ['a long period', 10 * MINUTE, [30 * MINUTE, 45 * MINUTE]],
  ['a period longer than any rest', 120 * MINUTE, [120 * MINUTE, 120 * MINUTE]],
  ['none', 0, [Infinity, Infinity]],
])('lets an application rest under %s', (_, periodMs, [least, most]) => {
  const restMs = nextRestMs({ reconciliation: { periodMs, jitterMs: 0 } });
  expect(restMs).toBeGreaterThanOrEqual(least);
  expect(restMs).toBeLessThanOrEqual(most);
});
