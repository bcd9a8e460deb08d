import type { ReactNode } from 'react';
import { createStore, useStore } from '../state/store.ts';

const TICK_MS = 10_000;
const UNITS = [
  ['year', 365 * 86_400],
  ['month', 30 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

const relative = new Intl.RelativeTimeFormat('en', { style: 'narrow' });
const exact = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'long' });

const clock = createStore(Date.now());
setInterval(() => clock.set(Date.now()), TICK_MS);

/** "5m ago", kept current, with the exact time on hover. A dash where there is no time. */
export function RelativeTime({ time }: { time: string | number | null | undefined }): ReactNode {
  const now = useStore(clock);
  const date = new Date(time ?? NaN);
  if (Number.isNaN(date.getTime())) return <span className="muted">–</span>;
  const seconds = (date.getTime() - now) / 1000;
  const unit = UNITS.find(([, length]) => Math.abs(seconds) >= length);
  return (
    <time dateTime={date.toISOString()} title={exact.format(date)} style={{ whiteSpace: 'nowrap' }}>
      {unit ? relative.format(Math.trunc(seconds / unit[1]), unit[0]) : 'just now'}
    </time>
  );
}
