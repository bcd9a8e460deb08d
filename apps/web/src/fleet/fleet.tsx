import { SearchX } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { ApiError } from '../api/index.ts';
import { Button, Select, State, toast } from '../ui/index.ts';
import { BulkDialog, type BulkKind } from './bulk/bulk-dialog.tsx';
import { refresh } from './bulk/requests.ts';
import { SelectAll, SelectionBar } from './bulk/selection-bar.tsx';
import { useSelection } from './bulk/use-selection.ts';
import { NO_FILTER } from './filters/filter.ts';
import type { Filtering } from './filters/filtering.ts';
import { StatusChips } from './filters/status-chips.tsx';
import type { Row } from './row.ts';
import type { FleetParams } from './use-fleet-params.ts';
import { useRowKeys } from './use-row-keys.ts';
import { List } from './views/list.tsx';
import type { RowActions } from './views/row-parts.tsx';
import { Summary } from './views/summary.tsx';
import { Tiles } from './views/tiles.tsx';

const SORTS = [
  { value: 'name', label: 'By name' },
  { value: 'health', label: 'Least healthy first' },
  { value: 'sync', label: 'Out of sync first' },
  { value: 'project', label: 'By project' },
  { value: '-synced', label: 'Last synced first' },
  { value: '-created', label: 'Newest first' },
];

interface Props {
  shown: Row[];
  /** False while only the first page is here, when counts and "all" would mislead. */
  isWhole: boolean;
  params: FleetParams;
  filtering: Filtering;
}

export function Fleet({ shown, isWhole, params: { view, sort, change }, filtering }: Props): ReactNode {
  const selection = useSelection(shown);
  const [bulk, setBulk] = useState<{ kind: BulkKind; rows: Row[] }>();
  const start = useCallback<RowActions['start']>((kind, rows) => {
    if (kind === 'refresh' && rows.length === 1) rows.forEach(refreshAtOnce);
    else setBulk({ kind, rows });
  }, []);
  useRowKeys(shown, selection.toggle);

  const props = { rows: shown, selected: selection.keys, toggle: selection.toggle, start };
  const views = {
    tiles: <Tiles {...props} />,
    list: <List {...props} sort={sort} onSort={(chosen) => change({ sort: chosen })} />,
    summary: isWhole ? <Summary rows={shown} change={change} /> : <State kind="loading" />,
  };
  const nothing = isWhole ? (
    <State
      kind="empty"
      icon={SearchX}
      title="No application matches"
      action={<Button onClick={() => change(NO_FILTER)}>Clear the filters</Button>}
    />
  ) : (
    <State kind="loading" />
  );
  return (
    <>
      <div className="fleet-status row">
        {isWhole && (
          <div className="row grow">
            <SelectAll shown={shown} selection={selection} />
            <StatusChips name="health" {...filtering} />
            <StatusChips name="sync" {...filtering} />
          </div>
        )}
        {view === 'tiles' && (
          <Select
            aria-label="Order"
            options={SORTS}
            value={sort}
            onChange={({ target }) => change({ sort: target.value })}
          />
        )}
      </div>
      {isWhole && <SelectionBar shown={shown} selection={selection} start={start} />}
      {shown.length > 0 ? views[view] : nothing}
      {bulk && <BulkDialog {...bulk} onClose={() => setBulk(undefined)} />}
    </>
  );
}

function refreshAtOnce(row: Row): void {
  refresh(row, false).then(
    () => toast('success', `Refreshed ${row.name}`),
    (error: unknown) => toast('danger', `${row.name} was not refreshed`, ApiError.from(error).message),
  );
}
