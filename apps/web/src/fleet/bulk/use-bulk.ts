import { useEffect, useRef, useState } from 'react';
import { ApiError } from '../../api/index.ts';
import type { Row } from '../row.ts';
import { inTurns } from './requests.ts';

export interface Bulk {
  /** At first all, and after a run those that failed. */
  remaining: readonly Row[];
  /** The server's refusals, by the row's key. */
  failures: ReadonlyMap<string, string>;
  /** How many have been answered, during a run. */
  answered: number | undefined;
  /** Rejects if any failed, or if the dialog was closed first. */
  run: (act: (row: Row) => Promise<unknown>) => Promise<void>;
}

/** One action on many applications. A failure does not stop the others, and closing the dialog does. */
export function useBulk(rows: readonly Row[]): Bulk {
  const [failures, setFailures] = useState<ReadonlyMap<string, string>>(new Map());
  const [answered, setAnswered] = useState<number>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  const remaining = failures.size > 0 ? rows.filter(({ key }) => failures.has(key)) : rows;

  async function run(act: (row: Row) => Promise<unknown>): Promise<void> {
    const { signal } = (running.current = new AbortController());
    const failed = new Map<string, string>();
    setAnswered(0);
    await inTurns(remaining, signal, async (row) => {
      await act(row).catch((error: unknown) => failed.set(row.key, ApiError.from(error).message));
      setAnswered((count = 0) => count + 1);
    });
    signal.throwIfAborted();
    setAnswered(undefined);
    setFailures(failed);
    if (failed.size > 0)
      throw new Error(`${failed.size} of ${rows.length} failed. Only those are listed, and would be tried again.`);
  }
  return { remaining, failures, answered, run };
}
