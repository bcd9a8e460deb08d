import type { ResourceStatus } from '@windlass/model';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { applicationPage } from '../paths.ts';
import { type Column, State, Status } from '../ui/index.ts';
import { SearchableTable } from '../ui/searchable-table.tsx';
import type { SetProps } from './set-props.ts';

const COLUMNS: Column<ResourceStatus>[] = [
  {
    header: 'Application',
    cell: ({ namespace, name = '' }) => <Link to={applicationPage({ namespace, name })}>{name}</Link>,
  },
  { header: 'Health', cell: ({ health }) => <Status value={health?.status} /> },
  { header: 'Sync', cell: ({ status }) => <Status value={status} /> },
];

export function Generated({ set: { status } }: SetProps): ReactNode {
  const { resources = [], resourcesCount = 0 } = status ?? {};
  if (resources.length === 0)
    return (
      <State kind="empty" title="It has no applications">
        Preview shows what its generators give.
      </State>
    );
  return (
    <>
      <SearchableTable
        label="Applications"
        columns={COLUMNS}
        rows={resources}
        rowKey={({ name = '' }) => name}
        textsOf={({ name, health, status: sync }) => [name, health?.status, sync]}
      />
      {resourcesCount > resources.length && (
        <p className="muted">
          The status lists {resources.length.toLocaleString()} of {resourcesCount.toLocaleString()}.
        </p>
      )}
    </>
  );
}
