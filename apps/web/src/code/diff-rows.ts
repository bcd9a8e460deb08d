import { diffArrays, diffWordsWithSpace } from 'diff';

/** Past this many edits the search for the shortest diff would hold up the page, so the texts are shown as replaced. */
const MOST_EDITS = 2000;
const MOST_WORD_EDITS = 40;
const CONTEXT_LINES = 3;

export interface Line {
  readonly number: number;
  readonly text: string;
}

/** A changed row pairs a removed line with an added one, and may lack either. */
export interface Row {
  readonly isChanged: boolean;
  readonly before?: Line;
  readonly after?: Line;
}

/** Rows in a run. A folded one is unchanged, and far from any change. */
export interface Section {
  readonly isFolded: boolean;
  readonly rows: Row[];
}

export interface Span {
  readonly text: string;
  readonly isChanged: boolean;
}

export function diffRows(before: string, after: string): Row[] {
  const [left, right] = [linesOf(before), linesOf(after)];
  const changes = diffArrays(left, right, { maxEditLength: MOST_EDITS, comparator: (a, b) => a.text === b.text });
  if (!changes) return paired(left, right, true);
  const runs: Row[][] = [];
  let [removed, added]: [Line[], Line[]] = [[], []];
  for (const { count, ...change } of changes) {
    if (change.removed) removed = left.splice(0, count);
    else if (change.added) added = right.splice(0, count);
    else {
      runs.push(paired(removed, added, true), paired(left.splice(0, count), right.splice(0, count), false));
      [removed, added] = [[], []];
    }
  }
  return [...runs, paired(removed, added, true)].flat();
}

export function sectionsOf(rows: readonly Row[]): Section[] {
  const sections: Section[] = [];
  rows.forEach((row, index) => {
    const near = rows.slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1);
    const isFolded = !near.some(({ isChanged }) => isChanged);
    const last = sections.at(-1);
    if (last?.isFolded === isFolded) last.rows.push(row);
    else sections.push({ isFolded, rows: [row] });
  });
  return sections;
}

/** One side of a row, with the words that differ from the other side told apart. */
export function spansOf(row: Row, side: 'before' | 'after'): Span[] {
  const { before, after, isChanged } = row;
  const words =
    isChanged && before && after
      ? diffWordsWithSpace(before.text, after.text, { maxEditLength: MOST_WORD_EDITS })
      : undefined;
  if (!words) return [{ text: row[side]?.text ?? '', isChanged: false }];
  return words
    .filter(({ added, removed }) => (side === 'before' ? !added : !removed))
    .map(({ value, added, removed }) => ({ text: value, isChanged: added || removed }));
}

function linesOf(text: string): Line[] {
  const lines = text ? text.replace(/\n$/, '').split('\n') : [];
  return lines.map((line, index) => ({ number: index + 1, text: line }));
}

function paired(before: Line[], after: Line[], isChanged: boolean): Row[] {
  const length = Math.max(before.length, after.length);
  return Array.from({ length }, (_, index) => ({ isChanged, before: before[index], after: after[index] }));
}
