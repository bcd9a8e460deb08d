import { expect, it } from '@jest/globals';
import { formatUndelivered, parseUndelivered } from './undelivered.ts';

const appWith = (status, labels = undefined) => ({ metadata: { name: 'web', labels }, spec: {}, status });
const roundTrip = (messages, current = appWith({})) => parseUndelivered(formatUndelivered(messages), current);

it("brings back the status and labels that a message tells of, with today's spec", () => {
  const then = appWith({ health: { status: 'Degraded' } }, { tier: 'gold' });
  const now = { ...appWith({ health: { status: 'Healthy' } }), spec: { project: 'new' } };
  expect(roundTrip([{ key: 'k', app: then }], now)).toEqual([{ key: 'k', app: { ...then, spec: now.spec } }]);
});

it('makes room by leaving out the long lists, and then the oldest messages', () => {
  const conditions = [{ message: 'x'.repeat(12_000) }];
  const app = appWith({ conditions, resources: Array(1000).fill({ name: 'a' }) });
  const kept = roundTrip(['1', '2', '3'].map((key) => ({ key, app })));
  expect(kept).toEqual(['2', '3'].map((key) => ({ key, app: appWith({ conditions }) })));
});

it.each(['', '{', '{}', '[1, null, {"key": 2}]'])('reads nothing from %j', (annotation) => {
  expect(parseUndelivered(annotation, appWith({}))).toEqual([]);
});
