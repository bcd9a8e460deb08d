import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { diffRows, sectionsOf, spansOf } from './diff-rows.ts';

const text = (lines) => lines.map((line) => `${line}\n`).join('');
const numbered = (length, prefix = '') => Array.from({ length }, (_, index) => `${prefix}${index}`);

describe('the rows of a diff', () => {
  it('puts a changed line beside its successor, and a new one beside nothing', () => {
    const rows = diffRows(text(['a', 'b', 'c']), text(['a', 'B', 'new', 'c']));
    expect(rows.map(({ isChanged, before, after }) => [isChanged, before?.number, after?.number])).toEqual([
      [false, 1, 1],
      [true, 2, 2],
      [true, undefined, 3],
      [false, 3, 4],
    ]);
  });

  it('holds both texts whole, and calls only equal lines unchanged', () => {
    const lines = fc.array(fc.constantFrom('a', 'b', 'c: d', ''), { maxLength: 30 });
    const property = fc.property(lines, lines, (left, right) => {
      const rows = sectionsOf(diffRows(text(left), text(right))).flatMap((section) => section.rows);
      const side = (name) =>
        rows.filter((row) => row[name]).map((row) => spansOf(row, name).reduce((all, span) => all + span.text, ''));
      expect([side('before'), side('after')]).toEqual([left, right]);
      expect(rows.filter(({ isChanged, before, after }) => !isChanged && before.text !== after.text)).toEqual([]);
    });
    fc.assert(property, { seed: 1 });
  });

  it('folds what is more than three lines from a change', () => {
    const sections = sectionsOf(diffRows(text(numbered(20)), text(numbered(20).with(10, 'x'))));
    expect(sections.map(({ isFolded, rows }) => [isFolded, rows.length])).toEqual([
      [true, 7],
      [false, 7],
      [true, 6],
    ]);
  });

  it('marks the words that differ', () => {
    const [row] = diffRows('replicas: 2', 'replicas: 30');
    expect(spansOf(row, 'after')).toEqual([
      { text: 'replicas: ', isChanged: false },
      { text: '30', isChanged: true },
    ]);
  });

  it('shows long texts that share nothing as replaced', () => {
    const rows = diffRows(text(numbered(3000, 'a')), text(numbered(3000, 'b')));
    expect(rows.filter(({ isChanged }) => isChanged)).toHaveLength(3000);
  });
});
