import './graph.css';
import { Group, Maximize, Minus, Plus } from 'lucide-react';
import { useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button, IconButton } from '../../ui/index.ts';
import { useUrlParams } from '../../state/url-params.ts';
import { showNode } from '../params.ts';
import type { ViewProps } from '../resources/resource-views.tsx';
import { branchesOf } from './branches.ts';
import { curve, elbow, nodeWidthFor, ROW_HEIGHT, sizeOf } from './geometry.ts';
import { GraphNode } from './graph-node.tsx';
import { cellAfter, crossLinksOf, layoutOf, type Cell } from './layout.ts';
import type { byOwnership } from './links.ts';
import { useViewport } from './use-viewport.ts';

const ZOOM_STEP = 1.25;
const SPARE_ROWS = 6;

/** Only the nodes in sight are drawn, and the one that has the keyboard. */
export function Graph({ resources, matches, link }: ViewProps & { link: typeof byOwnership }): ReactNode {
  const [, show] = useUrlParams();
  const [opened, setOpened] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [isGrouped, setGrouped] = useState(true);
  const [currentId, setCurrentId] = useState<string>();
  const frame = useRef<HTMLDivElement>(null);
  const { zoom, sight, zoomTo, ...panning } = useViewport(frame);

  const network = useMemo(() => link(resources), [link, resources]);
  const layout = useMemo(
    () => layoutOf(branchesOf(network, { matches, isGrouped }), opened),
    [network, matches, isGrouped, opened],
  );
  const width = nodeWidthFor(sight.width, layout.columns);
  const size = sizeOf(layout.rows, layout.columns, width);
  const edges = useMemo(
    () => ({
      own: layout.cells.map((cell) => (cell.parent ? elbow(cell.parent, cell, width) : '')).join(''),
      across: crossLinksOf(layout, network)
        .map(([from, to]) => curve(from, to, width))
        .join(''),
    }),
    [layout, network, width],
  );
  const current = layout.cells.find(({ branch }) => branch.id === currentId) ?? layout.cells[0];
  const [first, last] = [sight.top / zoom / ROW_HEIGHT, (sight.top + sight.height) / zoom / ROW_HEIGHT];
  const drawn = layout.cells.filter(
    (cell) => cell === current || (cell.row > first - SPARE_ROWS && cell.row < last + SPARE_ROWS),
  );

  const toggle = ({ branch, isOpen }: Cell): void => setOpened(new Map(opened).set(branch.id, !isOpen));
  const activate = (cell: Cell): void => ('resource' in cell.branch ? show(showNode(cell.branch.id)) : toggle(cell));
  const moveTo = ({ branch }: Cell): void => {
    flushSync(() => setCurrentId(branch.id));
    frame.current?.querySelector<HTMLElement>('[role=treeitem][tabindex="0"]')?.focus();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!current || event.ctrlKey || event.metaKey || event.altKey) return;
    const next = cellAfter(event.key, layout, current);
    const opens = event.key === 'ArrowRight' && current.isOpen === false;
    const keys = new Map([
      ['Enter', () => activate(current)],
      [' ', () => toggle(current)],
      ['+', () => zoomTo(zoom * ZOOM_STEP)],
      ['-', () => zoomTo(zoom / ZOOM_STEP)],
      ['0', () => zoomTo(1)],
    ]);
    const act = keys.get(opens ? ' ' : event.key) ?? (next && (() => moveTo(next)));
    if (act) event.preventDefault();
    act?.();
  };

  return (
    <div className="graph">
      <div ref={frame} className="graph-frame" {...panning}>
        <div className="graph-ground" style={{ width: size.width * zoom, height: size.height * zoom }}>
          <div className="graph-canvas" style={{ ...size, scale: String(zoom) }}>
            <svg {...size} aria-hidden>
              <path d={edges.own} />
              <path d={edges.across} strokeDasharray="4 3" />
            </svg>
            <div role="tree" aria-label="Resources" onKeyDown={onKeyDown}>
              {drawn.map((cell) => (
                <GraphNode
                  key={cell.branch.id}
                  cell={cell}
                  width={width}
                  isCurrent={cell === current}
                  onFocus={() => setCurrentId(cell.branch.id)}
                  onActivate={() => activate(cell)}
                  onToggle={() => toggle(cell)}
                />
              ))}
            </div>
          </div>
        </div>
      </div>
      <div className="graph-controls" role="group" aria-label="Graph">
        <IconButton
          small
          icon={Group}
          label="Group alike resources"
          aria-pressed={isGrouped}
          onClick={() => setGrouped(!isGrouped)}
        />
        <IconButton small icon={Minus} label="Zoom out" onClick={() => zoomTo(zoom / ZOOM_STEP)} />
        <Button small variant="ghost" title="Reset the zoom" onClick={() => zoomTo(1)}>
          {Math.round(zoom * 100)}%
        </Button>
        <IconButton small icon={Plus} label="Zoom in" onClick={() => zoomTo(zoom * ZOOM_STEP)} />
        <IconButton
          small
          icon={Maximize}
          label="Fit"
          onClick={() => zoomTo(Math.min(1, sight.width / size.width, sight.height / size.height))}
        />
      </div>
    </div>
  );
}
