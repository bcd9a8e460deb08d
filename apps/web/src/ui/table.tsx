import './table.css';
import type { MouseEvent, ReactNode } from 'react';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** A CSS width. */
  width?: string;
  align?: 'right';
  /** For a column of buttons: only screen readers get the header. */
  hideHeader?: boolean;
}

interface TableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row, index: number) => string;
  /** For the mouse. Give the keyboard a link or a button in the row. */
  onRowClick?: (row: Row) => void;
}

export function isOnControl({ target }: MouseEvent): boolean {
  return target instanceof Element && target.closest('a, button, input, label, select, [popover], dialog') !== null;
}

export function Table<Row>({ label, columns, rows, rowKey, onRowClick }: TableProps<Row>): ReactNode {
  return (
    <div className="table-frame" role="group" aria-label={label} tabIndex={0}>
      <table className="table" aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ header, width, align, hideHeader }) => (
              <th key={header} scope="col" style={{ width, textAlign: align }}>
                <span className={hideHeader ? 'visually-hidden' : undefined}>{header}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr
              key={rowKey(row, index)}
              className={onRowClick && 'clickable'}
              onClick={(event) => {
                if (!isOnControl(event)) onRowClick?.(row);
              }}
            >
              {columns.map(({ header, cell, align }) => (
                <td key={header} style={{ textAlign: align }}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
