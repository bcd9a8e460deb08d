import { expect, it } from '@jest/globals';
import { Counter, Histogram, Registry } from 'prom-client';
import { expositionOf } from './exposition.ts';

function registryWith(count) {
  const registry = new Registry();
  const common = { help: 'Two\nlines.', labelNames: ['app'], registers: [registry] };
  const [counter, histogram] = [new Counter({ name: 'c', ...common }), new Histogram({ name: 'h', ...common })];
  for (let index = 0; index < count; index++) {
    counter.inc({ app: `"${index}"\n# HELP` }, index);
    histogram.observe({ app: String(index) }, index);
  }
  return registry;
}

/** Labels may come in any order, and blank lines mean nothing. */
const linesOf = (text) => text.match(/.+/g).map((line) => line.split(/[{,}]/).sort());

it.each([0, 1, 500, 501, 1200])('says what the registry says of %d series, in small pieces', async (count) => {
  const registry = registryWith(count);
  const pieces = [];
  for await (const piece of expositionOf(registry)) pieces.push(piece);
  expect(linesOf(pieces.join(''))).toEqual(linesOf(await registry.metrics()));
  expect(Math.max(...pieces.map((piece) => linesOf(piece).length))).toBeLessThanOrEqual(502);
});

it('lets other work run between the pieces', async () => {
  const pieces = expositionOf(registryWith(1));
  await pieces.next();
  let hasRun = false;
  setImmediate(() => (hasRun = true));
  await pieces.next();
  expect(hasRun).toBe(true);
});
