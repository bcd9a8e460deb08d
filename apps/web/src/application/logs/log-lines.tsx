import { useVirtualizer } from '@tanstack/react-virtual';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { LogLine } from './use-log.ts';

const LINE_HEIGHT = 20;

interface LinesProps {
  lines: readonly LogLine[];
  wrap: boolean;
  timestamps: boolean;
}

/** It stays at the end as lines come, until the reader scrolls up. */
export function LogLines({ lines, wrap, timestamps }: LinesProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const reading = useRef({ isAtEnd: true, top: 0 });
  const rows = useVirtualizer({
    count: lines.length,
    getScrollElement: () => frame.current,
    getItemKey: (index) => lines[index]?.number ?? index,
    estimateSize: () => LINE_HEIGHT,
    overscan: 20,
  });
  const height = rows.getTotalSize();
  useLayoutEffect(() => {
    if (reading.current.isAtEnd) frame.current?.scrollTo({ top: height });
  }, [height, lines]);
  const hasSeveralPods = lines.some(({ pod }) => pod !== lines[0]?.pod);
  return (
    <div
      ref={frame}
      className={wrap ? 'logs logs-wrapped' : 'logs'}
      role="log"
      aria-label="Log"
      aria-live="off"
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop: top, scrollHeight, clientHeight } }) => {
        // Lines that arrive between a scroll and its event move the end away, which is not the reader's doing.
        const hasStayed = reading.current.isAtEnd && top >= reading.current.top;
        reading.current = { top, isAtEnd: hasStayed || scrollHeight - top - clientHeight < LINE_HEIGHT };
      }}
    >
      <div style={{ height }}>
        {rows.getVirtualItems().map(({ key, index, start }) => (
          <div key={key} ref={rows.measureElement} data-index={index} className="logs-line" style={{ top: start }}>
            {timestamps && <span className="muted">{lines[index]?.time.replace(/(\.\d{3})\d+/, '$1')}</span>}
            {hasSeveralPods && <span className="logs-pod">{lines[index]?.pod}</span>}
            <span>{lines[index]?.text}</span>
          </div>
        ))}
      </div>
    </div>
  );
}
