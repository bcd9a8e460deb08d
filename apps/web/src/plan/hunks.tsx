import '../code/code.css';
import { UnfoldVertical } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { linesOf } from './diff-lines.ts';

const FIRST_LINES = 60;
const MORE_LINES = 400;

const SIDES = {
  before: { Text: 'del', mark: '−' },
  after: { Text: 'ins', mark: '+' },
  same: { Text: 'span', mark: '' },
  none: { Text: 'span', mark: '' },
} as const;

/** A unified diff in the look of `DiffView`, which needs both texts whole. */
export function Hunks({ label, diff }: { label: string; diff: string }): ReactNode {
  const lines = useMemo(() => linesOf(diff), [diff]);
  const [shown, setShown] = useState(FIRST_LINES);
  return (
    <div className="code-diff code-diff-inline" role="group" aria-label={label}>
      {lines.slice(0, shown).map(({ side, number, text }, index) => {
        const { Text, mark } = SIDES[side];
        return (
          <div key={index} className={`code-line code-line-${side}`}>
            <span className="code-line-number">{number}</span>
            <span className="code-line-mark">{mark}</span>
            <Text>{text}</Text>
          </div>
        );
      })}
      {lines.length > shown && (
        <button type="button" className="code-diff-fold" onClick={() => setShown(shown + MORE_LINES)}>
          <UnfoldVertical />
          Show more ({(lines.length - shown).toLocaleString()} left)
        </button>
      )}
    </div>
  );
}
