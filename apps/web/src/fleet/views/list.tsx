import './views.css';
import { ArrowDown, ArrowUp, CircleAlert } from 'lucide-react';
import { memo, type ReactNode, useRef } from 'react';
import { DeliveryMarks } from '../../delivery/marks.tsx';
import { Status } from '../../ui/index.ts';
import {
  Activity,
  Automated,
  destinationOf,
  Favourite,
  Name,
  openOnClick,
  RowMenu,
  type RowProps,
  Selector,
  sourceOf,
  type ViewProps,
} from './row-parts.tsx';
import { useWindow } from './use-window.ts';

const ROW_HEIGHT = 36;

interface Column {
  header: string;
  /** The order that a first click on the header gives. */
  sort?: string;
  width?: number | string;
  /** Left out where the window is narrow. */
  className?: 'fleet-wide';
  cell: (props: RowProps) => ReactNode;
}

const text = (value: string): ReactNode => <span title={value}>{value}</span>;

const COLUMNS: Column[] = [
  { header: 'Name', sort: 'name', cell: (props) => <NameCell {...props} /> },
  { header: 'Health', sort: 'health', width: 124, cell: ({ row }) => <Status value={row.health} /> },
  { header: 'Sync', sort: 'sync', width: 116, cell: ({ row }) => <Status value={row.sync} /> },
  { header: 'Project', sort: 'project', width: '10%', cell: ({ row }) => text(row.project) },
  { header: 'Destination', width: '17%', className: 'fleet-wide', cell: ({ row }) => text(destinationOf(row)) },
  {
    header: 'Source',
    width: '17%',
    className: 'fleet-wide',
    cell: ({ row }) => text(`${sourceOf(row)} @ ${row.targetRevisions.join(', ')}`),
  },
  { header: 'Last sync', sort: '-synced', width: 116, cell: ({ row }) => <Activity row={row} /> },
];

export function List({
  rows,
  selected,
  toggle,
  start,
  sort,
  onSort,
}: ViewProps & { sort: string; onSort: (sort: string) => void }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const lines = useWindow(scroller, rows.length, ROW_HEIGHT, 8);
  return (
    <div ref={scroller} className="fleet-scroller">
      <table className="table fleet-table" aria-label="Applications" aria-rowcount={rows.length + 1}>
        <thead>
          <tr aria-rowindex={1}>
            {COLUMNS.map((column) => (
              <Header key={column.header} column={column} sort={sort} onSort={onSort} />
            ))}
            <th scope="col" style={{ width: 84 }}>
              <span className="visually-hidden">Actions</span>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr aria-hidden style={{ height: lines.before }} />
          {rows.slice(lines.start, lines.end).map((row, offset) => (
            <Line
              key={row.key}
              row={row}
              index={lines.start + offset}
              isSelected={selected.has(row.key)}
              toggle={toggle}
              start={start}
            />
          ))}
          <tr aria-hidden style={{ height: lines.after }} />
        </tbody>
      </table>
    </div>
  );
}

function Header({ column, sort, onSort }: { column: Column; sort: string; onSort: (sort: string) => void }): ReactNode {
  const { header, width, className, sort: own } = column;
  const key = sort.replace(/^-/, '');
  const isSorted = own?.replace(/^-/, '') === key;
  const [direction, Arrow, reverse] =
    key === sort ? (['ascending', ArrowUp, `-${key}`] as const) : (['descending', ArrowDown, key] as const);
  return (
    <th scope="col" className={className} style={{ width }} aria-sort={isSorted ? direction : undefined}>
      {own ? (
        <button type="button" className="fleet-line" onClick={() => onSort(isSorted ? reverse : own)}>
          {header}
          {isSorted && <Arrow />}
        </button>
      ) : (
        header
      )}
    </th>
  );
}

const Line = memo(function Line(props: RowProps): ReactNode {
  const { row, index, isSelected } = props;
  return (
    <tr
      className="clickable"
      style={{ height: ROW_HEIGHT }}
      aria-rowindex={index + 2}
      data-index={index}
      data-selected={isSelected}
      onClick={openOnClick}
    >
      {COLUMNS.map(({ header, className, cell }) => (
        <td key={header} className={className}>
          {cell(props)}
        </td>
      ))}
      <td className="fleet-row-actions">
        <div className="fleet-line">
          <Favourite row={row} />
          <RowMenu {...props} />
        </div>
      </td>
    </tr>
  );
});

function NameCell(props: RowProps): ReactNode {
  const { row } = props;
  return (
    <div className="fleet-line">
      <Selector {...props} />
      <Name row={row} />
      <Automated row={row} />
      <DeliveryMarks compact conditions={row.conditions} />
      {row.problem && (
        <span className="fleet-problem fleet-line" role="img" aria-label={row.problem} title={row.problem}>
          <CircleAlert />
        </span>
      )}
    </div>
  );
}
