import { expect, it } from '@jest/globals';
import { bookmarkOf, mayHaveBegun, withBookmark } from './bookmark.ts';
import { afterAttempt } from './retry.ts';

const running = (operation) => ({ phase: 'Running', startedAt: '2025-01-01T00:00:00Z', operation });

it.each([[[]], [[-5, 0, 12]]])('keeps the prune waves %j, and says that the attempt has begun', (pruneWaves) => {
  const state = withBookmark(withBookmark(running({}), { pruneWaves: [7] }), { pruneWaves });
  expect([bookmarkOf(state), mayHaveBegun(state), mayHaveBegun(running({}))]).toEqual([{ pruneWaves }, true, false]);
});

it.each([{ sync: {} }, { retry: { limit: 1 }, info: [{ name: 'reason', value: 'release' }] }])(
  'is gone from %j when the attempt ends',
  (operation) => {
    const state = withBookmark(running(operation), { pruneWaves: [1, 2] });
    expect(afterAttempt(state, { phase: 'Failed', message: 'no' }, 0).operation).toStrictEqual(operation);
  },
);
