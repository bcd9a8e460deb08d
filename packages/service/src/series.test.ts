import { expect, it } from '@jest/globals';
import { Counter, Histogram, Registry } from 'prom-client';
import { Series } from './series.ts';

function meter(limits = {}) {
  const [registry, series] = [new Registry(), new Series(limits)];
  const common = { help: 'Help.', labelNames: ['owner', 'what'], registers: [registry] };
  const [counter, histogram] = [new Counter({ name: 'c', ...common }), new Histogram({ name: 'h', ...common })];
  return {
    series,
    registry,
    count: (...names) => names.forEach(([owner, what]) => counter.inc(series.of(owner, counter, { owner, what }))),
    observe: ([owner, what]) => histogram.observe(series.of(owner, histogram, { owner, what }), 1),
    counted: async () =>
      (await counter.get()).values.map(({ labels, value }) => `${labels.owner}${labels.what}=${value}`),
  };
}

it('removes the series of an owner from every metric, and no others', async () => {
  const { series, registry, count, observe, counted } = meter();
  count('a1', 'a2', 'b1');
  observe('a1');
  series.forget('a');
  expect(await counted()).toEqual(['b1=1']);
  expect(await registry.metrics()).not.toContain('owner="a"');
});

it.each([
  [{ perOwner: 2 }, ['a1', 'a2', 'b1', 'a1', 'a3'], ['a1=2', 'b1=1', 'a3=1']],
  [{ owners: 2 }, ['a1', 'b1', 'b2', 'a1', 'c1'], ['a1=2', 'c1=1']],
])('drops what was used longest ago beyond %j', async (limits, writes, kept) => {
  const { count, counted } = meter(limits);
  count(...writes);
  expect(await counted()).toEqual(kept);
});
