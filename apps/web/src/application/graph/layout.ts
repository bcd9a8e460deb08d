import type { Branch } from './branches.ts';
import type { Network } from './links.ts';

/** A closed group still shows this many of its members, if they need attention. */
const MOST_URGENT_SHOWN = 4;

/** A branch's place in a grid. It shares the row of its first child, so that a chain reads as one line. */
export interface Cell {
  readonly branch: Branch;
  readonly row: number;
  readonly column: number;
  readonly parent?: Cell;
  /** Undefined for a leaf. */
  readonly isOpen?: boolean;
  /** Among its siblings, from 1. */
  readonly position: number;
  readonly siblings: number;
}

export interface Layout {
  /** Each parent comes before its children, and rows never go back. */
  readonly cells: readonly Cell[];
  readonly rows: number;
  readonly columns: number;
}

/** `opened` holds what the user has chosen. Otherwise groups are closed, and resources open. */
export function layoutOf(roots: readonly Branch[], opened: ReadonlyMap<string, boolean>): Layout {
  const cells: Cell[] = [];
  let [rows, columns] = [0, 0];
  const place = (branches: readonly Branch[], parent?: Cell): void => {
    const column = parent ? parent.column + 1 : 0;
    branches.forEach((branch, index) => {
      const isOpen = branch.children.length > 0 ? (opened.get(branch.id) ?? 'resource' in branch) : undefined;
      const cell = { branch, row: rows, column, parent, isOpen, position: index + 1, siblings: branches.length };
      const shown = isOpen ? branch.children : urgentIn(branch);
      cells.push(cell);
      columns = Math.max(columns, column + 1);
      if (shown.length > 0) place(shown, cell);
      else rows += 1;
    });
  };
  place(roots);
  return { cells, rows, columns };
}

function urgentIn(branch: Branch): Branch[] {
  if ('resource' in branch) return [];
  const urgent = branch.children.filter(({ urgency }) => urgency < Infinity);
  return urgent.sort((a, b) => a.urgency - b.urgency).slice(0, MOST_URGENT_SHOWN);
}

/** The links that the forest has no place for, such as that from a second Service to the same pod. */
export function crossLinksOf({ cells }: Layout, { parents }: Network): [from: Cell, to: Cell][] {
  const byId = new Map(cells.map((cell) => [cell.branch.id, cell]));
  const links = new Map<string, [Cell, Cell]>();
  for (const cell of cells) {
    const isInGroup = cell.parent && !('resource' in cell.parent.branch);
    const members = 'resource' in cell.branch ? [cell.branch] : cell.branch.children;
    for (const key of isInGroup ? [] : members.flatMap(({ id }) => parents.get(id) ?? [])) {
      const from = byId.get(key);
      if (from && from !== cell.parent && from !== cell) links.set(`${key}>${cell.branch.id}`, [from, cell]);
    }
  }
  return [...links.values()];
}

const MOVES = new Map<string, (cells: readonly Cell[], from: Cell) => Cell | undefined>([
  ['ArrowLeft', (_, { parent }) => parent],
  ['ArrowRight', (cells, from) => cells.find(({ parent }) => parent === from)],
  ['ArrowDown', (cells, from) => cells.find(({ row, column }) => row > from.row && column <= from.column)],
  ['ArrowUp', (cells, from) => cells.findLast(({ row, column }) => row < from.row && column <= from.column)],
  ['Home', (cells) => cells[0]],
  ['End', (cells) => cells.findLast(({ column }) => column === 0)],
]);

/** Where a key moves the focus to: the same cell at an edge, and undefined if the key moves nothing. */
export function cellAfter(key: string, { cells }: Layout, from: Cell): Cell | undefined {
  const move = MOVES.get(key);
  return move && (move(cells, from) ?? from);
}
