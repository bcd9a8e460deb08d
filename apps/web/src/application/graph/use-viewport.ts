import { useEffect, useEffectEvent, useState, type PointerEvent, type RefObject } from 'react';
import { flushSync } from 'react-dom';

const [LEAST_ZOOM, MOST_ZOOM] = [0.25, 1.5];
const WHEEL_PER_DOUBLING = 400;

interface Viewport {
  readonly zoom: number;
  /** What is in sight, in the screen's pixels. */
  readonly sight: { top: number; width: number; height: number };
  /** Keeps the given point of the frame, or else its corner, where it is. */
  readonly zoomTo: (zoom: number, x?: number, y?: number) => void;
  readonly onPointerDown: (event: PointerEvent<HTMLElement>) => void;
  readonly onPointerMove: (event: PointerEvent<HTMLElement>) => void;
}

/** Zoom and pan for a frame that scrolls natively, so wheels, touch and scroll bars need no code. */
export function useViewport(frame: RefObject<HTMLElement | null>): Viewport {
  const [zoom, setZoom] = useState(1);
  const [sight, setSight] = useState({ top: 0, width: innerWidth, height: innerHeight });

  const zoomTo = (wanted: number, x = 0, y = 0): void => {
    const next = Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, wanted));
    const { scrollLeft = 0, scrollTop = 0 } = frame.current ?? {};
    // The content must have its new size before the frame can scroll to it.
    flushSync(() => setZoom(next));
    frame.current?.scrollTo(((scrollLeft + x) * next) / zoom - x, ((scrollTop + y) * next) / zoom - y);
  };

  // A pinch on a touchpad also arrives as a wheel with Ctrl.
  const onWheel = useEffectEvent((event: WheelEvent, { left, top }: DOMRect) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomTo(zoom * 2 ** (-event.deltaY / WHEEL_PER_DOUBLING), event.clientX - left, event.clientY - top);
  });

  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = (): void =>
      setSight({ top: element.scrollTop, width: element.clientWidth, height: element.clientHeight });
    const [resizes, ending] = [new ResizeObserver(measure), new AbortController()];
    const { signal } = ending;
    resizes.observe(element);
    element.addEventListener('scroll', measure, { signal });
    element.addEventListener('wheel', (event) => onWheel(event, element.getBoundingClientRect()), {
      signal,
      passive: false,
    });
    return () => {
      resizes.disconnect();
      ending.abort();
    };
  }, [frame]);

  return {
    zoom,
    sight,
    zoomTo,
    onPointerDown({ pointerType, pointerId, button, target, currentTarget }) {
      const isOnGround = target instanceof Element && target !== currentTarget && !target.closest('[role=treeitem]');
      if (pointerType === 'mouse' && button === 0 && isOnGround) currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove({ pointerId, movementX, movementY, currentTarget }) {
      if (currentTarget.hasPointerCapture(pointerId)) currentTarget.scrollBy(-movementX, -movementY);
    },
  };
}
