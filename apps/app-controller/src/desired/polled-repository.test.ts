import { expect, it } from '@jest/globals';
import { PolledRepository } from './polled-repository.ts';

const MAIN = { revision: 'main' };

function polledWith(lookUp) {
  const polled = new PolledRepository(
    { repo: 'https://git.example.com/shop.git' },
    { lookUp, nextPollMs: () => Infinity, onMove() {} },
  );
  polled.follow('argocd/shop', MAIN);
  return polled;
}

it('counts an answer as new only for what came before its lookup began', async () => {
  let during;
  const polled = polledWith(async () => {
    during = performance.now();
    return ['abc'];
  });
  const before = performance.now();
  expect(polled.hasFoundSince(MAIN, before)).toBe(false);
  await polled.poll();
  expect([before, during].map((time) => polled.hasFoundSince(MAIN, time))).toEqual([true, false]);
  expect(polled.hasFoundSince({ revision: 'other' }, before)).toBe(false);
});

it('never counts a failure as a new answer', async () => {
  const polled = polledWith(async () => [new Error('no such branch')]);
  const before = performance.now();
  await polled.poll();
  expect(polled.hasFoundSince(MAIN, before)).toBe(false);
});
