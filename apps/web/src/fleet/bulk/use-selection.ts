import { useCallback, useState } from 'react';
import type { Row } from '../row.ts';

export interface Selection {
  keys: ReadonlySet<string>;
  /** Only those that are shown, so that an action never reaches what a filter hides. */
  rows: Row[];
  toggle: (key: string) => void;
  set: (rows: readonly Row[]) => void;
}

export function useSelection(shown: readonly Row[]): Selection {
  const [keys, setKeys] = useState<ReadonlySet<string>>(new Set());
  const toggle = useCallback((key: string) => {
    setKeys((before) => {
      const after = new Set(before);
      if (!after.delete(key)) after.add(key);
      return after;
    });
  }, []);
  return {
    keys,
    rows: keys.size > 0 ? shown.filter(({ key }) => keys.has(key)) : [],
    toggle,
    set: (rows) => setKeys(new Set(rows.map(({ key }) => key))),
  };
}
