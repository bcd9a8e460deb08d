// What the settings' tables and fact lists show alike.
import type { ConnectionState } from '@windlass/model';
import type { ReactNode } from 'react';
import { type Column, Status } from './index.ts';

export interface List<Item> {
  items?: Item[] | null;
}

export const hasNoItems = ({ items }: List<unknown>): boolean => !items?.length;

export function Connection({ state }: { state: ConnectionState | undefined }): ReactNode {
  return (
    <>
      <Status value={state?.status} />
      {state?.message && <div className="muted small message-text">{state.message}</div>}
    </>
  );
}

/** One line for each, or else `none`. */
export function linesOf(lines: readonly string[] | undefined, none?: string): ReactNode {
  if (!lines?.length) return none && <span className="muted">{none}</span>;
  return (
    <ul className="cell-lines mono">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}

export const pairsOf = (map: Record<string, string> = {}): string[] =>
  Object.entries(map).map((pair) => pair.join('='));

export function actionsColumn<Row>(cell: (row: Row) => ReactNode): Column<Row> {
  return {
    header: 'Actions',
    hideHeader: true,
    width: '1%',
    cell: (row) => <div className="row cell-actions">{cell(row)}</div>,
  };
}
