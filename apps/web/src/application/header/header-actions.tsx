import { ANNOTATIONS } from '@windlass/model';
import {
  Activity,
  CalendarClock,
  CirclePause,
  FileDiff,
  History,
  Info,
  Pencil,
  RefreshCcwDot,
  RefreshCw,
  Rocket,
  SlidersHorizontal,
  Trash2,
  Workflow,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { api, useAction } from '../../api/index.ts';
import { useCommands, type Command } from '../../commands/commands.ts';
import { Button, Menu } from '../../ui/index.ts';
import { addressOf, useApplication, useMay } from '../context.ts';
import { useUrlParams } from '../../state/url-params.ts';
import { SHOW, showDetails } from '../params.ts';
import { type Params } from '../../state/url-params.ts';

/** Each is also in the command palette. */
interface HeaderAction extends Command {
  icon: LucideIcon;
  /** Without one, it is in the menu. */
  button?: 'primary' | 'secondary';
  busy?: boolean;
  danger?: boolean;
}

function useHeaderActions(): HeaderAction[] {
  const { app } = useApplication();
  const [, show] = useUrlParams();
  const [maySync, mayUpdate, mayDelete] = [useMay('sync'), useMay('update'), useMay('delete')];
  const { route, query } = addressOf(app);
  const refresh = useAction((type: string) => api.get(route, { query: { ...query, refresh: type } }), {
    failed: 'Not refreshed',
  });
  const busy = refresh.pending || app.metadata.annotations?.[ANNOTATIONS.refresh] !== undefined;
  const open = (params: Params) => (): void => show(params);
  return [
    { title: 'Details', icon: Info, keys: 'i', button: 'secondary', run: open(showDetails(app, 'summary')) },
    { title: 'Diff', icon: FileDiff, keys: 'd', button: 'secondary', run: open(showDetails(app, 'diff')) },
    { title: 'History', icon: History, keys: 'h', button: 'secondary', run: open(SHOW.history) },
    { title: 'Refresh', icon: RefreshCw, keys: 'r', button: 'secondary', busy, run: () => refresh.run('normal') },
    { title: 'Sync', icon: Rocket, keys: 's', button: 'primary', disabled: !maySync, run: open(SHOW.sync) },

    { title: 'Hard refresh', icon: RefreshCcwDot, run: () => refresh.run('hard') },
    { title: 'Last sync', icon: Activity, keys: 'o', run: open(SHOW.operation) },
    { title: 'Parameters', icon: SlidersHorizontal, run: open(showDetails(app, 'parameters')) },
    { title: 'Sync windows', icon: CalendarClock, run: open(SHOW.windows) },
    { title: 'Hold', icon: CirclePause, disabled: !maySync, run: open(SHOW.hold) },
    { title: 'Holds and dependencies', icon: Workflow, run: open(SHOW.delivery) },
    { title: 'Edit', icon: Pencil, keys: 'e', disabled: !mayUpdate, run: open(SHOW.edit) },
    { title: 'Delete', icon: Trash2, danger: true, disabled: !mayDelete, run: open(SHOW.delete) },
  ];
}

export function HeaderActions(): ReactNode {
  const actions = useHeaderActions();
  useCommands('Application', actions);
  const others = actions.filter(({ button }) => !button).map((action) => ({ ...action, label: action.title }));
  return (
    <>
      {actions.map(
        ({ title, icon, button, busy, disabled, run }) =>
          button && (
            <Button
              key={title}
              variant={button}
              icon={icon}
              busy={busy}
              disabled={disabled}
              title={disabled ? 'Your roles do not allow this' : undefined}
              onClick={run}
            >
              {title}
            </Button>
          ),
      )}
      <Menu label="More actions" items={others} />
    </>
  );
}
