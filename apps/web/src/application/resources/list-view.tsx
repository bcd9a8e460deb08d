import type { ReactNode } from 'react';
import { RelativeTime, Status, Table, type Column } from '../../ui/index.ts';
import { useUrlParams } from '../../state/url-params.ts';
import { showNode } from '../params.ts';
import { useFirst } from '../../ui/show-more.tsx';
import { KindIcon } from './kind-icon.tsx';
import { notesOn } from './notes.ts';
import type { ViewProps } from './resource-views.tsx';
import { urgencyOf, type Resource } from './resource.ts';

const ROWS_AT_FIRST = 100;

const COLUMNS: Column<Resource>[] = [
  { header: 'Kind', cell: ({ kind }) => kind },
  { header: 'Namespace', cell: ({ namespace }) => namespace },
  { header: 'Health', cell: ({ health }) => health?.status && <Status value={health.status} /> },
  { header: 'Sync', cell: ({ managed }) => managed?.status && <Status value={managed.status} /> },
  { header: 'Notes', cell: (resource) => <span className="muted">{notesOn(resource).join(' · ')}</span> },
  { header: 'Created', cell: ({ live }) => <RelativeTime time={live?.createdAt} /> },
];

/** What needs attention comes first. */
export function ListView({ resources, matches }: ViewProps): ReactNode {
  const [, show] = useUrlParams();
  const sorted = resources.filter(matches).sort((a, b) => urgencyOf(a) - urgencyOf(b) || 0);
  const [rows, more] = useFirst(sorted, ROWS_AT_FIRST);
  const open = ({ key }: Resource): void => show(showNode(key));
  const name = (resource: Resource): ReactNode => (
    <button type="button" className="app-link app-named" onClick={() => open(resource)}>
      <KindIcon kind={resource.kind} />
      {resource.name}
    </button>
  );
  return (
    <div className="page-body stack">
      <Table
        label="Resources"
        columns={[{ header: 'Name', cell: name }, ...COLUMNS]}
        rows={rows}
        rowKey={({ key }) => key}
        onRowClick={open}
      />
      {more}
    </div>
  );
}
