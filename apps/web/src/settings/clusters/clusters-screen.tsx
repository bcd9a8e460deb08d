import type { Cluster } from '@windlass/model';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { path, useApi } from '../../api/index.ts';
import { type Column, Loaded } from '../../ui/index.ts';
import { SearchableTable } from '../../ui/searchable-table.tsx';
import { Connection, hasNoItems, type List } from '../../ui/cells.tsx';
import { SettingsPage } from '../settings-page.tsx';
import { EVERY_MS, Load, Owner, Replicas, type Shard, totalOf, useShards } from './shards.tsx';

const pageOf = ({ server }: Cluster): string => path`/settings/clusters/${server}`;

export function ClustersScreen(): ReactNode {
  const clusters = useApi<List<Cluster>>('/api/v1/clusters', {
    everyMs: EVERY_MS,
    query: { fields: '-items.info.apiVersions' },
  });
  const shards = useShards();
  const navigate = useNavigate();
  const all = shards.data?.items ?? [];
  const sharesOf = (cluster: Cluster): Shard[] => all.filter(({ server }) => server === cluster.server);
  const columns: Column<Cluster>[] = [
    {
      header: 'Cluster',
      cell: (cluster) => (
        <>
          <Link to={pageOf(cluster)}>{cluster.name || cluster.server}</Link>
          <div className="muted small message-text">{cluster.server}</div>
        </>
      ),
    },
    { header: 'Version', cell: ({ info }) => info?.serverVersion },
    { header: 'Connection', width: '25%', cell: ({ info }) => <Connection state={info?.connectionState} /> },
    { header: 'Applications', align: 'right', cell: ({ info }) => (info?.applicationsCount ?? 0).toLocaleString() },
    {
      header: 'Owners',
      cell: (cluster) =>
        sharesOf(cluster).map(({ replica }) => (
          <div key={replica}>
            <Owner name={replica} />
          </div>
        )),
    },
    {
      header: 'Load',
      cell: (cluster) => <Load points={totalOf(sharesOf(cluster), 'load')} of={totalOf(all, 'load')} />,
    },
  ];
  return (
    <SettingsPage section="clusters">
      <Loaded from={clusters} empty={{ when: hasNoItems, title: 'No clusters that you can see' }}>
        {({ items }) => (
          <SearchableTable
            label="Clusters"
            columns={columns}
            rows={items ?? []}
            rowKey={({ server }) => server}
            textsOf={({ name, server }) => [name, server]}
            onRowClick={(cluster) => void navigate(pageOf(cluster))}
          />
        )}
      </Loaded>
      <p className="muted">
        Add one with <code>windlass cluster add CONTEXT</code>, which needs your kubeconfig.
      </p>
      <h2>Controller replicas</h2>
      <Loaded from={shards}>
        {({ replicas }) => <Replicas names={replicas?.map(({ name }) => name) ?? []} shards={all} />}
      </Loaded>
    </SettingsPage>
  );
}
