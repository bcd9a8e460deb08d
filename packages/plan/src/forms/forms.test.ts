import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { entry, planWith } from '../testing/samples.ts';
import { asMarkdown } from './markdown.ts';
import { asText } from './text.ts';
import { exitCodeOf, summaryOf } from './wording.ts';

const error = { app: 'cart', message: 'a.yaml is broken\nat line 2' };
const sample = planWith({
  changes: [
    entry('delete', 'old', {
      apps: ['eu', 'us'],
      namespaces: ['eu', 'us'],
      notes: [{ message: 'Waits.', apps: ['us'] }],
    }),
    entry('create', 'new', { kind: 'Application', apps: [], set: 'all' }),
  ],
  errors: [error],
});
const textOf = (plan) =>
  asText(plan)
    .map(({ text }) => text)
    .join('\n');

it.each([
  [{}, 0, 'No changes.'],
  [{ warnings: [error] }, 0, 'No changes.'],
  [{ changes: sample.changes }, 1, '2 to delete, 1 to create.'],
  [{ errors: [error] }, 2, 'The plan is incomplete: 1 error.'],
  [sample, 2, '2 to delete, 1 to create. The plan is incomplete: 1 error.'],
])('sums up case %#', (parts, code, summary) => {
  expect([exitCodeOf(planWith(parts)), summaryOf(planWith(parts))]).toEqual([code, summary]);
});

describe('as text', () => {
  it('ends with the errors and the summary', () => {
    expect(textOf(sample).split('\n')).toEqual([
      ...['Merging change (bbbbbbb) into main (aaaaaaa)', ''],
      ...['delete ConfigMap old', '  in eu, us', '  In us: Waits.', '@@ -1,1 +1,1 @@', '-old', '+new', ''],
      ...['create Application shop/new', '  by the ApplicationSet all', '@@ -1,1 +1,1 @@', '-old', '+new', ''],
      ...['error: cart: a.yaml is broken', '    at line 2', '', summaryOf(sample)],
    ]);
  });

  it('lets nothing drive the terminal', () => {
    const text = 'a\u001B[2J\r\u009B\u202E';
    const plan = planWith({
      revision: text,
      changes: [entry('create', text, { diff: text })],
      errors: [{ app: text, message: text }],
    });
    for (const character of '\u001B\r\u009B\u202E') expect(textOf(plan)).not.toContain(character);
  });
});

describe('as Markdown', () => {
  it('starts with the summary and the errors', () => {
    const diff = '```diff\n@@ -1,1 +1,1 @@\n-old\n+new\n```';
    expect(asMarkdown(sample).split('\n\n')).toEqual([
      ...['### Plan: `change` into `main`', `**${summaryOf(sample)}**`],
      ...['**Error** in `cart`', '```text\na.yaml is broken\nat line 2\n```'],
      ...['#### ⚠️ delete `ConfigMap old`', 'In `eu`, `us`', '> In `us`: `Waits.`', diff],
      ...['#### create `Application shop/new`', 'By the ApplicationSet `all`', diff],
    ]);
  });

  it.each([
    [{ diff: ' ```\n+@all ````' }, '`````diff\n ```\n+@all ````\n`````'],
    [{ name: 'a` @all\n# b' }, '#### create `` ConfigMap shop/a` @all # b ``\n'],
  ])('keeps %j inside code', (more, expected) => {
    expect(asMarkdown(planWith({ changes: [entry('create', 'a', more)] }))).toContain(expected);
  });

  it('leaves out a large diff before any entry', () => {
    const changes = [entry('delete', 'large', { diff: '-x\n'.repeat(30_000) }), entry('update', 'small')];
    expect(asMarkdown(planWith({ changes }))).toMatch(/large`\n\nIn `shop`\n\n#### update .*\+new.*: 1 diff\./s);
  });

  it('never exceeds its length, closes every fence, and counts what it leaves out', () => {
    const sizes = fc.array(fc.nat(3000), { maxLength: 200, size: 'max' });
    const property = fc.property(sizes, fc.integer({ min: 2000, max: 20_000 }), (lengths, maxLength) => {
      const changes = lengths.map((length, i) => entry('update', `c${i}`, { diff: `+${'x'.repeat(length)}` }));
      const markdown = asMarkdown(planWith({ changes }), maxLength);
      const count = (pattern) => markdown.match(pattern)?.length ?? 0;
      expect(markdown.length).toBeLessThanOrEqual(maxLength);
      expect(count(/^```diff$/gm)).toBe(count(/^```$/gm));
      expect(count(/^#### /gm) + Number(/(\d+) more item/.exec(markdown)?.[1] ?? 0)).toBe(changes.length);
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});
