import './fleet.css';
import { ChartBarBig, LayoutGrid, List, Plus } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { NewApplication } from '../application/form/new-application.tsx';
import { useCommands } from '../commands/commands.ts';
import { useStore } from '../state/store.ts';
import { Badge, Button, Loaded, Page, Segmented } from '../ui/index.ts';
import { FilterBar } from './filters/filter-bar.tsx';
import { filtered } from './filters/filter.ts';
import type { Filtering } from './filters/filtering.ts';
import { Fleet } from './fleet.tsx';
import { favourites } from './preferences.ts';
import { sorted } from './sorting.ts';
import { useFleetParams } from './use-fleet-params.ts';
import { useFleet } from './use-fleet.ts';

const VIEWS = [
  { value: 'tiles', label: 'Tiles', icon: LayoutGrid },
  { value: 'list', label: 'Table', icon: List },
  { value: 'summary', label: 'Summary', icon: ChartBarBig },
] as const;

export function FleetScreen(): ReactNode {
  const params = useFleetParams();
  const { filter, sort, view, change } = params;
  const fleet = useFleet(params.serverQuery);
  const starred = useStore(favourites);
  const all = useMemo(() => sorted(fleet.data?.rows ?? [], sort), [fleet.data, sort]);
  const shown = useMemo(() => filtered(all, filter, starred), [all, filter, starred]);
  const filtering: Filtering = {
    filter,
    change,
    rowsExcept: (name) => (filter.chosen[name].length > 0 ? filtered(all, filter, starred, name) : shown),
  };

  const create = (): void => change({ new: '{}' });
  useCommands('Applications', [
    { title: 'New application', icon: Plus, keys: 'n', run: create },
    ...VIEWS.map(({ value, label, icon }, index) => ({
      title: `View: ${label}`,
      icon,
      keys: String(index + 1),
      run: () => change({ view: value }),
    })),
  ]);
  const createButton = (
    <Button variant="primary" icon={Plus} onClick={create}>
      New application
    </Button>
  );
  const count = [...new Set([shown.length, all.length])].map((each) => each.toLocaleString()).join(' of ');
  return (
    <Page
      fill
      title="Applications"
      meta={<span role="status">{fleet.data?.isWhole && <Badge>{count}</Badge>}</span>}
      actions={
        <>
          <Segmented label="View" options={VIEWS} value={view} onChange={(value) => change({ view: value })} />
          {createButton}
        </>
      }
      toolbar={<FilterBar {...filtering} />}
    >
      <Loaded
        from={fleet}
        empty={{
          when: ({ rows, isWhole }) => isWhole && rows.length === 0,
          title: 'No applications yet',
          hint: 'An application keeps part of a cluster equal to a folder in Git or a Helm chart. You see those that your roles cover.',
          action: createButton,
        }}
      >
        {({ isWhole }) => <Fleet shown={shown} isWhole={isWhole} params={params} filtering={filtering} />}
      </Loaded>
      <NewApplication />
    </Page>
  );
}
