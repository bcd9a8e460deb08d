import './overlays.css';
import { type ComponentProps, type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';

const GAP = 4;

interface PopoverProps extends Omit<ComponentProps<'div'>, 'children'> {
  /** Draws the button that opens it, which must take these props. */
  trigger: (props: { popoverTarget: string; 'aria-expanded': boolean }) => ReactNode;
  /** Drawn only while it is open. */
  children: (close: () => void) => ReactNode;
}

/** The browser closes it on Escape or a click outside, and returns the focus. */
export function Popover({ trigger, children, className = '', ...rest }: PopoverProps): ReactNode {
  const id = useId();
  const popover = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    const button = isOpen && document.querySelector(`[popovertarget="${id}"]`);
    if (!button || !popover.current) return;
    place(popover.current, button.getBoundingClientRect());
    popover.current.querySelector<HTMLElement>('input, button:enabled')?.focus();
  }, [id, isOpen]);
  return (
    <>
      {trigger({ popoverTarget: id, 'aria-expanded': isOpen })}
      <div
        id={id}
        ref={popover}
        popover="auto"
        className={`popover ${className}`}
        onToggle={({ newState }) => setOpen(newState === 'open')}
        {...rest}
      >
        {isOpen && children(() => document.getElementById(id)?.hidePopover())}
      </div>
    </>
  );
}

function place({ style, offsetWidth, offsetHeight }: HTMLElement, { left, right, top, bottom }: DOMRect): void {
  const fitsRight = left + offsetWidth + GAP < innerWidth;
  const fitsBelow = bottom + offsetHeight + GAP < innerHeight;
  style.left = `${Math.max(GAP, fitsRight ? left : right - offsetWidth)}px`;
  style.top = `${Math.max(GAP, fitsBelow ? bottom + GAP : top - GAP - offsetHeight)}px`;
}
