import { CheckSquare, RefreshCw, Rocket, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommands } from '../../commands/commands.ts';
import { Button, IconButton } from '../../ui/index.ts';
import type { Row } from '../row.ts';
import type { RowActions } from '../views/row-parts.tsx';
import type { Selection } from './use-selection.ts';

const ACTIONS = [
  { kind: 'sync', label: 'Sync', icon: Rocket, keys: 's', variant: 'primary' },
  { kind: 'refresh', label: 'Refresh', icon: RefreshCw, keys: 'r', variant: 'secondary' },
  { kind: 'delete', label: 'Delete', icon: Trash2, keys: undefined, variant: 'secondary' },
] as const;

export function SelectionBar({
  shown,
  selection,
  start,
}: {
  shown: Row[];
  selection: Selection;
  start: RowActions['start'];
}): ReactNode {
  const { rows } = selection;
  const disabled = rows.length === 0;
  const clear = (): void => selection.set([]);
  useCommands('Applications', [
    { title: 'Select all that are shown', icon: CheckSquare, keys: 'a', run: () => selection.set(shown) },
    { title: 'Select none', icon: X, keys: 'Escape', run: clear, disabled },
    ...ACTIONS.map(({ kind, label, icon, keys }) => ({
      title: `${label} the selected`,
      icon,
      keys,
      disabled,
      run: () => start(kind, rows),
    })),
  ]);
  if (disabled) return null;
  return (
    <div className="fleet-selection row" role="group" aria-label="Selected applications">
      <strong role="status">{rows.length.toLocaleString()} selected</strong>
      {ACTIONS.map(({ kind, label, icon, variant }) => (
        <Button key={kind} icon={icon} variant={variant} onClick={() => start(kind, rows)}>
          {label}
        </Button>
      ))}
      <IconButton icon={X} label="Select none" onClick={clear} />
    </div>
  );
}

export function SelectAll({ shown, selection }: { shown: Row[]; selection: Selection }): ReactNode {
  const count = selection.rows.length;
  const isAll = count > 0 && count === shown.length;
  return (
    <label className="fleet-line muted">
      <input
        type="checkbox"
        ref={(box) => {
          if (box) box.indeterminate = count > 0 && !isAll;
        }}
        checked={isAll}
        onChange={() => selection.set(isAll ? [] : shown)}
      />
      Select all
    </label>
  );
}
