import './code.css';
import { UnfoldVertical } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { diffRows, sectionsOf, spansOf, type Row, type Section } from './diff-rows.ts';

/** A long run is drawn in parts of this many rows. */
const ROWS_AT_ONCE = 400;

const MARKS = { before: '−', after: '+' };

interface DiffProps {
  label: string;
  before: string;
  after: string;
  /** What the two sides are, such as `Live` and `Desired`. */
  titles: readonly [before: string, after: string];
  /** One column instead of two. */
  inline?: boolean;
  /** Leaves no unchanged lines out. */
  whole?: boolean;
}

type Side = keyof typeof MARKS;

export function DiffView({ label, before, after, titles, inline, whole }: DiffProps): ReactNode {
  const sections = useMemo(() => sectionsOf(diffRows(before, after)), [before, after]);
  return (
    <div className={inline ? 'code-diff code-diff-inline' : 'code-diff'} role="group" aria-label={label}>
      <div className="code-diff-titles">
        <span>
          {MARKS.before} {titles[0]}
        </span>
        <span>
          {MARKS.after} {titles[1]}
        </span>
      </div>
      {sections.map((section, index) => (
        <Run key={index} section={section} inline={inline} whole={whole} />
      ))}
    </div>
  );
}

function Run({ section, inline, whole }: { section: Section } & Pick<DiffProps, 'inline' | 'whole'>): ReactNode {
  const [unfolded, setUnfolded] = useState(0);
  const rows = section.rows.slice(0, unfolded + (section.isFolded && !whole ? 0 : ROWS_AT_ONCE));
  const hidden = section.rows.length - rows.length;
  const lines = inline ? oneColumn(rows) : rows.flatMap((row) => [[row, 'before'] as const, [row, 'after'] as const]);
  return (
    <>
      {lines.map(([row, side], index) => (
        <DiffLine key={index} row={row} side={side} />
      ))}
      {hidden > 0 && (
        <button type="button" className="code-diff-fold" onClick={() => setUnfolded(unfolded + ROWS_AT_ONCE)}>
          <UnfoldVertical />
          {hidden.toLocaleString()} {section.isFolded ? 'unchanged' : 'more'} {hidden === 1 ? 'line' : 'lines'}
        </button>
      )}
    </>
  );
}

/** Of a block of changes, all that is removed comes before all that is added. */
function oneColumn(rows: readonly Row[]): (readonly [Row, Side])[] {
  const lines: (readonly [Row, Side])[] = [];
  const added: typeof lines = [];
  for (const row of rows) {
    if (!row.isChanged) lines.push(...added.splice(0), [row, 'after']);
    if (row.isChanged && row.before) lines.push([row, 'before']);
    if (row.isChanged && row.after) added.push([row, 'after']);
  }
  return [...lines, ...added];
}

function DiffLine({ row, side }: { row: Row; side: Side }): ReactNode {
  const line = row[side];
  if (!line) return <div className="code-line code-line-none" />;
  const Text = row.isChanged ? (side === 'before' ? 'del' : 'ins') : 'span';
  return (
    <div className={`code-line code-line-${row.isChanged ? side : 'same'}`}>
      <span className="code-line-number">{line.number}</span>
      <span className="code-line-mark">{row.isChanged && MARKS[side]}</span>
      <Text>
        {spansOf(row, side).map(({ text, isChanged }, at) => (isChanged ? <mark key={at}>{text}</mark> : text))}
      </Text>
    </div>
  );
}
