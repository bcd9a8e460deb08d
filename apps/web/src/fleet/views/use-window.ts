import { useVirtualizer } from '@tanstack/react-virtual';
import { type RefObject, useEffect } from 'react';
import { useLocation } from 'react-router';

/** How far each entry of the browser's history was scrolled, so that Back returns to the same place. */
const offsets = new Map<string, number>();

export interface Window {
  start: number;
  end: number;
  /** The heights that stand in for the lines that are not drawn. */
  before: number;
  after: number;
}

/** Which of many lines of one height are in or near view. */
export function useWindow(
  scroller: RefObject<HTMLElement | null>,
  count: number,
  height: number,
  overscan: number,
): Window {
  const { key } = useLocation();
  const lines = useVirtualizer({
    count,
    overscan,
    estimateSize: () => height,
    getScrollElement: () => scroller.current,
    initialOffset: offsets.get(key),
    initialRect: { width: innerWidth, height: innerHeight },
    onChange: ({ scrollOffset }) => offsets.set(key, scrollOffset ?? 0),
  }).getVirtualItems();
  // Another filter or order is another entry, which starts at the top.
  useEffect(() => {
    scroller.current?.scrollTo(0, offsets.get(key) ?? 0);
  }, [key, scroller]);
  const start = lines[0]?.index ?? 0;
  const end = start + lines.length;
  return { start, end, before: start * height, after: (count - end) * height };
}
