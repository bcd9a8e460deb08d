export interface DiffLine {
  /** `none` is a gap between hunks, or a remark on the diff. */
  readonly side: 'before' | 'after' | 'same' | 'none';
  readonly number?: number;
  readonly text: string;
}

/** A removed line has the number that it had, and any other the number that it will have. */
export function linesOf(diff: string): DiffLine[] {
  let [before, after] = [0, 0];
  return diff.split('\n').flatMap((line, index): DiffLine[] => {
    const [, from, to] = /^@@ -(\d+),\d+ \+(\d+),/.exec(line) ?? [];
    if (from) {
      [before, after] = [Number(from), Number(to)];
      return index === 0 ? [] : [{ side: 'none', text: '⋯' }];
    }
    const text = line.slice(1);
    if (line.startsWith('-')) return [{ side: 'before', number: before++, text }];
    if (line.startsWith('+')) return [{ side: 'after', number: after++, text }];
    if (!line.startsWith(' ')) return [{ side: 'none', text }];
    before++;
    return [{ side: 'same', number: after++, text }];
  });
}
