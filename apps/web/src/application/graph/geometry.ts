import type { Cell } from './layout.ts';

export const NODE_HEIGHT = 44;
export const ROW_HEIGHT = 52;
export const MARGIN = 24;

const GAP = 40;
const BEND = 8;
const [NARROWEST, WIDEST] = [216, 340];

/** As wide as lets all columns be seen, within what is readable. */
export function nodeWidthFor(available: number, columns: number): number {
  return Math.min(WIDEST, Math.max(NARROWEST, Math.floor((available - 2 * MARGIN + GAP) / columns) - GAP));
}

export function placeOf({ row, column }: Pick<Cell, 'row' | 'column'>, width: number): { left: number; top: number } {
  return { left: MARGIN + column * (width + GAP), top: MARGIN + row * ROW_HEIGHT };
}

export function sizeOf(rows: number, columns: number, width: number): { width: number; height: number } {
  const { left, top } = placeOf({ row: rows, column: columns }, width);
  return { width: left - GAP + MARGIN, height: top + MARGIN };
}

/** An SVG path from a parent to a child: along a trunk that siblings share. */
export function elbow(from: Cell, to: Cell, width: number): string {
  const [x1, y1, x2, y2] = endsOf(from, to, width);
  const trunk = x1 + GAP / 2;
  return y1 === y2 ? `M${x1} ${y1}H${x2}` : `M${trunk} ${y1}V${y2 - BEND}q0 ${BEND} ${BEND} ${BEND}H${x2}`;
}

/** An SVG path between any two cells. */
export function curve(from: Cell, to: Cell, width: number): string {
  const [x1, y1, x2, y2] = endsOf(from, to, width);
  return `M${x1} ${y1}C${x1 + GAP} ${y1} ${x2 - GAP} ${y2} ${x2} ${y2}`;
}

function endsOf(from: Cell, to: Cell, width: number): [x1: number, y1: number, x2: number, y2: number] {
  const [start, end] = [placeOf(from, width), placeOf(to, width)];
  return [start.left + width, start.top + NODE_HEIGHT / 2, end.left, end.top + NODE_HEIGHT / 2];
}
