import type { KeyboardEvent } from 'react';

const KEYS = { horizontal: ['ArrowLeft', 'ArrowRight'], vertical: ['ArrowUp', 'ArrowDown'] };

/** Moves the focus among the elements that match, by arrow keys, Home and End. Returns the one that it moved to. */
export function moveFocus(
  event: KeyboardEvent<HTMLElement>,
  selector: string,
  direction: keyof typeof KEYS,
): HTMLElement | undefined {
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>(selector)];
  const at = items.findIndex((item) => item === document.activeElement);
  const move = [...KEYS[direction], 'Home', 'End'].indexOf(event.key);
  const target = [Math.max(at, 0) - 1, (at + 1) % items.length, 0, -1][move];
  if (target === undefined) return undefined;
  event.preventDefault();
  event.stopPropagation();
  items.at(target)?.focus();
  return items.at(target);
}
