import type { Cluster } from '@windlass/model';
import { Pencil, RefreshCw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { api, path, useAction, useApi, useCanI } from '../../api/index.ts';
import { Controls, type ControlSpecs } from '../../form/controls.tsx';
import { ENTRIES, listOf } from '../../form/rows.ts';
import { counted } from '../../wording.ts';
import { Button, Card, ConfirmDialog, Facts, Loaded, RelativeTime } from '../../ui/index.ts';
import { Connection, linesOf, pairsOf } from '../../ui/cells.tsx';
import { FormPanel } from '../form-panel.tsx';
import { Opener } from '../../ui/opener.tsx';
import { SettingsPage } from '../settings-page.tsx';
import { Users } from '../users.tsx';
import { EVERY_MS, Replicas, useShards } from './shards.tsx';

const EDITABLE: ControlSpecs = {
  name: { label: 'Name', required: true },
  shard: { label: 'Pin', as: 'number', hint: 'Clusters with the same number share an owner.' },
  namespaces: { label: 'Only these namespaces', as: listOf('Namespace') },
  clusterResources: { label: 'Cluster-wide kinds too', as: 'flag' },
  labels: { label: 'Labels', as: ENTRIES },
  annotations: { label: 'Annotations', as: ENTRIES },
};

const routeOf = (server: string): string => path`/api/v1/clusters/${server}`;

export function ClusterScreen(): ReactNode {
  const { server = '' } = useParams();
  const cluster = useApi<Cluster>(routeOf(server), { everyMs: EVERY_MS });
  const shares = useShards().data?.items?.filter((shard) => shard.server === server) ?? [];
  return (
    <SettingsPage
      section="clusters"
      item={cluster.data?.name || server}
      actions={cluster.data && <Actions cluster={cluster.data} />}
    >
      <Loaded from={cluster}>
        {(found) => (
          <>
            <Card>
              <ClusterFacts cluster={found} />
            </Card>
            {shares.length > 0 && <Replicas names={shares.map(({ replica }) => replica)} shards={shares} />}
          </>
        )}
      </Loaded>
    </SettingsPage>
  );
}

function ClusterFacts({ cluster }: { cluster: Cluster }): ReactNode {
  const { server, project, namespaces, labels, annotations, shard, info } = cluster;
  const { resourcesCount, apisCount = 0, lastCacheSyncTime } = info?.cacheInfo ?? {};
  const fleet = `/applications?${new URLSearchParams({ cluster: encodeURIComponent(server) })}`;
  return (
    <Facts
      items={[
        ['Server', server],
        ['Connection', <Connection state={info?.connectionState} />],
        ['Version', info?.serverVersion],
        ['Applications', <Link to={fleet}>{counted(info?.applicationsCount ?? 0, 'application')}</Link>],
        ['Project', project],
        ['Namespaces', linesOf(namespaces, 'All')],
        ['Pin', shard],
        [
          'Watched',
          resourcesCount !== undefined && `${counted(resourcesCount, 'object')} of ${counted(apisCount, 'kind')}`,
        ],
        ['Last listed', lastCacheSyncTime && <RelativeTime time={lastCacheSyncTime} />],
        ['Labels', linesOf(pairsOf(labels))],
        ['Annotations', linesOf(pairsOf(annotations))],
      ]}
    />
  );
}

function Actions({ cluster }: { cluster: Cluster }): ReactNode {
  const { server, name, project } = cluster;
  const navigate = useNavigate();
  const object = project ? `${project}/${server}` : server;
  const mayUpdate = useCanI('clusters', 'update', object);
  const relist = useAction(() => api.post(`${routeOf(server)}/invalidate-cache`, {}), {
    done: 'The cluster is being listed again',
    failed: 'Not invalidated',
  });
  const save = (draft: object): Promise<unknown> =>
    api.put(routeOf(server), draft, { query: { updatedFields: Object.keys(EDITABLE) } });
  const remove = async (): Promise<void> => {
    await api.delete(routeOf(server));
    await navigate('/settings/clusters');
  };
  return (
    <>
      <Button icon={RefreshCw} disabled={!mayUpdate} busy={relist.pending} onClick={() => relist.run()}>
        Invalidate cache
      </Button>
      <Opener label="Edit" icon={Pencil} allowed={mayUpdate}>
        {(close) => (
          <FormPanel title={`Edit ${name}`} first={cluster} save={save} onClose={close}>
            <Controls at={[]} specs={EDITABLE} />
          </FormPanel>
        )}
      </Opener>
      <Opener label="Remove" icon={Trash2} allowed={useCanI('clusters', 'delete', object)}>
        {(close) => (
          <ConfirmDialog
            title="Remove this cluster?"
            confirm="Remove"
            items={[`The credentials and settings of ${server}`]}
            typeToConfirm={name}
            onConfirm={remove}
            onClose={close}
          >
            <p>Nothing in the cluster is deleted.</p>
            <Users
              uses={({ destination }) => destination.server === server || destination.name === name}
              consequence="will no longer be synced"
            />
          </ConfirmDialog>
        )}
      </Opener>
    </>
  );
}
