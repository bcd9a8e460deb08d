import type { ApplicationSet } from '@windlass/model';
import { CirclePause } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useApi } from '../api/index.ts';
import { setPage } from '../paths.ts';
import { useUrlParams } from '../state/url-params.ts';
import { hasNoItems, type List, pairsOf } from '../ui/cells.tsx';
import { Badge, type Column, Loaded, Page, RelativeTime, Select, Status } from '../ui/index.ts';
import { SearchableTable } from '../ui/searchable-table.tsx';
import { generatorsOf, heldDeletionOf, trueCondition } from './standing.ts';

const EVERY_MS = 5000;

const healthOf = ({ status }: ApplicationSet): string => status?.health?.status || 'Unknown';

const COLUMNS: Column<ApplicationSet>[] = [
  { header: 'Name', cell: (set) => <Link to={setPage(set)}>{set.metadata.name}</Link> },
  { header: 'Namespace', cell: ({ metadata }) => metadata.namespace },
  { header: 'Health', width: '30%', cell: (set) => <Health set={set} /> },
  {
    header: 'Generators',
    cell: (set) => (
      <div className="row">
        {generatorsOf(set).map((name) => (
          <Badge key={name}>{name}</Badge>
        ))}
      </div>
    ),
  },
  { header: 'Applications', align: 'right', cell: ({ status }) => (status?.resourcesCount ?? 0).toLocaleString() },
  { header: 'Created', cell: ({ metadata }) => <RelativeTime time={metadata.creationTimestamp} /> },
];

export function SetsScreen(): ReactNode {
  const fields = '-items.status.resources,items.status.applicationStatus,items.metadata.annotations';
  const sets = useApi<List<ApplicationSet>>('/api/v1/applicationsets', { query: { fields }, everyMs: EVERY_MS });
  const [params, show] = useUrlParams();
  const navigate = useNavigate();
  const health = params.get('health') ?? '';
  const healths = [...new Set([health, ...(sets.data?.items ?? []).map(healthOf)])].filter(Boolean).sort();
  const filter = (
    <Select
      aria-label="Health"
      options={[{ value: '', label: 'Any health' }, ...healths]}
      value={health}
      onChange={({ target }) => show({ health: target.value || undefined })}
    />
  );
  const empty = {
    when: hasNoItems,
    title: 'No ApplicationSets',
    hint: 'A set generates applications from clusters, folders or lists. Add one with windlass appset create.',
  };
  return (
    <Page title="ApplicationSets" actions={healths.length > 0 && filter}>
      <Loaded from={sets} empty={empty}>
        {({ items }) => (
          <SearchableTable
            label="ApplicationSets"
            columns={COLUMNS}
            rows={(items ?? []).filter((set) => !health || healthOf(set) === health)}
            rowKey={setPage}
            textsOf={({ metadata }) => [metadata.name, metadata.namespace, ...pairsOf(metadata.labels)]}
            onRowClick={(set) => void navigate(setPage(set))}
          />
        )}
      </Loaded>
    </Page>
  );
}

function Health({ set }: { set: ApplicationSet }): ReactNode {
  const error = trueCondition(set, 'ErrorOccurred');
  return (
    <>
      <div className="row">
        <Status value={healthOf(set)} />
        {heldDeletionOf(set) && (
          <Badge tone="warning" icon={CirclePause}>
            Deletion held
          </Badge>
        )}
      </div>
      {error && <div className="muted small message-text">{error.message}</div>}
    </>
  );
}
