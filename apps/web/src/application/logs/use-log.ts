import { useEffect, useEffectEvent, useState } from 'react';
import stripAnsi from 'strip-ansi';
import { ApiError, readStream, type Loadable, type Query } from '../../api/index.ts';
import { keepTrying } from '../../api/stream.ts';

/** Older lines are dropped. A download has them all. */
export const MOST_LINES = 20_000;

interface Entry {
  content: string;
  podName: string;
  timeStampStr: string;
  last: boolean;
}

export interface LogLine {
  /** Counts from the start of the stream. */
  readonly number: number;
  readonly text: string;
  readonly pod: string;
  readonly time: string;
}

export interface Log {
  readonly lines: readonly LogLine[];
  readonly hasEnded: boolean;
}

/** After a lost connection it starts again from the tail, so no line is shown twice. */
export function useLog(route: string, query: Query): Loadable<Log> {
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([route, query, attempt]);
  const [state, setState] = useState<{ key: string; data?: Log; error?: ApiError }>();

  const follow = useEffectEvent(async (ending: AbortController) => {
    const { signal } = ending;
    let lines: LogLine[] = [];
    const onMessages = (entries: Entry[]): void => {
      const next = (lines.at(-1)?.number ?? 0) + 1;
      const added = entries.filter(({ last }) => !last).map((entry, index) => lineOf(entry, next + index));
      const hasEnded = added.length < entries.length;
      lines = [...lines, ...added].slice(-MOST_LINES);
      setState({ key, data: { lines, hasEnded } });
      if (hasEnded) ending.abort();
    };
    const attempts = keepTrying(signal, (connected) => {
      const onOpen = (): void => {
        connected();
        lines = [];
        onMessages([]);
      };
      return readStream(route, { query, signal, onOpen, onMessages });
    });
    await attempts.catch((error: unknown) => setState({ key, error: ApiError.from(error) }));
  });

  useEffect(() => {
    const ending = new AbortController();
    void follow(ending);
    return () => ending.abort();
  }, [key]);

  const { data, error } = state?.key === key ? state : {};
  return { data, error, reload: () => setAttempt(attempt + 1) };
}

function lineOf({ content, podName, timeStampStr }: Entry, number: number): LogLine {
  return { number, text: stripAnsi(content), pod: podName, time: timeStampStr };
}
