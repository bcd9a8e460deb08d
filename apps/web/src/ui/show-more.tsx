import { useState, type ReactNode } from 'react';
import { Button } from './index.ts';

/** The start of a long list, and the button that lengthens it. */
export function useFirst<Item>(items: readonly Item[], step: number): [shown: readonly Item[], more: ReactNode] {
  const [count, setCount] = useState(step);
  const more = items.length > count && (
    <div className="row show-more">
      <span className="muted">
        {count.toLocaleString()} of {items.length.toLocaleString()}
      </span>
      <Button small onClick={() => setCount(count * 2)}>
        Show more
      </Button>
    </div>
  );
  return [items.slice(0, count), more];
}
