// What a tile and a table row have in common.
import { RefreshCw, Rocket, Star, Trash2, Zap } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { Link } from 'react-router';
import { applicationPage } from '../../paths.ts';
import { useSession } from '../../session/session.ts';
import { useStore } from '../../state/store.ts';
import { IconButton, Menu, RelativeTime, Status } from '../../ui/index.ts';
import { isOnControl } from '../../ui/table.tsx';
import type { BulkKind } from '../bulk/bulk-dialog.tsx';
import { favourites, toggleFavourite } from '../preferences.ts';
import type { Row } from '../row.ts';

/** These never change, so a row is drawn again only when it does. */
export interface RowActions {
  toggle: (key: string) => void;
  start: (kind: BulkKind, rows: Row[]) => void;
}

export interface RowProps extends RowActions {
  row: Row;
  index: number;
  isSelected: boolean;
}

export interface ViewProps extends RowActions {
  rows: Row[];
  selected: ReadonlySet<string>;
}

export function Selector({ row, isSelected, toggle }: RowProps): ReactNode {
  return (
    <input type="checkbox" aria-label={`Select ${row.name}`} checked={isSelected} onChange={() => toggle(row.key)} />
  );
}

export function Name({ row }: { row: Row }): ReactNode {
  const { controllerNamespace } = useSession().settings;
  return (
    <Link className="fleet-name truncate" to={applicationPage(row)} title={row.name}>
      {row.namespace !== controllerNamespace && <span className="muted">{row.namespace}/</span>}
      {row.name}
    </Link>
  );
}

/** A click anywhere on a tile or a row follows its link. */
export function openOnClick(event: MouseEvent<HTMLElement>): void {
  if (!isOnControl(event) && getSelection()?.isCollapsed) event.currentTarget.querySelector('a')?.click();
}

export function Favourite({ row }: { row: Row }): ReactNode {
  const isStarred = useStore(favourites).includes(row.key);
  return (
    <IconButton
      small
      className="fleet-star"
      icon={Star}
      label={`Favourite ${row.name}`}
      aria-pressed={isStarred}
      onClick={() => toggleFavourite(row.key)}
    />
  );
}

export function RowMenu({ row, start }: RowProps): ReactNode {
  const items = [
    { label: 'Sync…', icon: Rocket, run: () => start('sync', [row]) },
    { label: 'Refresh', icon: RefreshCw, run: () => start('refresh', [row]) },
    { label: 'Delete…', icon: Trash2, danger: true, run: () => start('delete', [row]) },
  ];
  return <Menu small label={`Actions for ${row.name}`} items={items} />;
}

export function Automated({ row }: { row: Row }): ReactNode {
  return (
    row.isAutomated && (
      <span className="fleet-automated" role="img" aria-label="Auto-sync" title="Auto-sync">
        <Zap />
      </span>
    )
  );
}

/** What is happening to it, or else when it was last synced. */
export function Activity({ row: { isDeleting, phase, operation, syncedAt } }: { row: Row }): ReactNode {
  if (isDeleting) return <Status value="Deleting" />;
  if (phase && phase !== 'Succeeded') return <Status value={phase}>{operation}</Status>;
  return <span className="muted">{syncedAt ? <RelativeTime time={syncedAt} /> : 'Never synced'}</span>;
}

export function destinationOf({ cluster, targetNamespace }: Row): string {
  return [cluster, targetNamespace].filter(Boolean).join(' / ');
}

export function sourceOf({ source, repos }: Row): string {
  return repos.length > 1 ? `${source} +${repos.length - 1}` : source;
}
