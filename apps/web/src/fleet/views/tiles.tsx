import './views.css';
import { CircleAlert, Folder, GitBranch, Server } from 'lucide-react';
import { memo, type ReactNode, type RefObject, useLayoutEffect, useRef, useState } from 'react';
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

const MIN_WIDTH = 290;
/** A tile and the gap below it. */
const LINE_HEIGHT = 164;

export function Tiles({ rows, selected, toggle, start }: ViewProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const columns = Math.max(1, Math.floor(useWidth(scroller) / MIN_WIDTH));
  const lines = useWindow(scroller, Math.ceil(rows.length / columns), LINE_HEIGHT, 2);
  const first = lines.start * columns;
  const grid = { gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`, gridAutoRows: LINE_HEIGHT };
  return (
    <div ref={scroller} className="fleet-scroller fleet-ground">
      <ul
        className="fleet-tiles"
        aria-label="Applications"
        style={{ ...grid, paddingTop: lines.before, paddingBottom: lines.after }}
      >
        {rows.slice(first, lines.end * columns).map((row, offset) => (
          <Tile
            key={row.key}
            row={row}
            index={first + offset}
            isSelected={selected.has(row.key)}
            toggle={toggle}
            start={start}
          />
        ))}
      </ul>
    </div>
  );
}

function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const { current } = element;
    if (!current) return;
    const measure = (): void => setWidth(current.offsetWidth);
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(current);
    return () => observer.disconnect();
  }, [element]);
  return width;
}

const Tile = memo(function Tile(props: RowProps): ReactNode {
  const { row, index, isSelected } = props;
  return (
    <li className="fleet-tile" data-index={index} data-selected={isSelected} onClick={openOnClick}>
      <div className="fleet-line">
        <Selector {...props} />
        <Name row={row} />
        <Automated row={row} />
        <span className="grow" />
        <Favourite row={row} />
        <RowMenu {...props} />
      </div>
      <div className="fleet-line">
        <Status badge value={row.health} />
        <Status badge value={row.sync} />
        <DeliveryMarks conditions={row.conditions} />
      </div>
      <div className="fleet-facts">
        <p title={destinationOf(row)}>
          <Server /> <span className="truncate">{destinationOf(row)}</span>
        </p>
        {row.problem ? (
          <p className="fleet-problem" title={row.problem}>
            <CircleAlert /> <span className="truncate">{row.problem}</span>
          </p>
        ) : (
          <p title={row.repos.join('\n')}>
            <GitBranch /> <span className="truncate">{`${sourceOf(row)} @ ${row.targetRevisions.join(', ')}`}</span>
          </p>
        )}
        <p>
          <Folder />{' '}
          <span className="grow truncate" title="Project">
            {row.project}
          </span>
          <Activity row={row} />
        </p>
      </div>
    </li>
  );
});
