import { toYaml } from '@windlass/manifest';
import type { ApplicationSet } from '@windlass/model';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { api, useApi, useLive } from '../api/index.ts';
import { EventsAt } from '../ui/events.tsx';
import { YamlView } from '../code/index.ts';
import { Opener } from '../ui/opener.tsx';
import { ConfirmDialog, Loaded, Page, Status } from '../ui/index.ts';
import { PageTabs } from '../ui/page-tabs.tsx';
import { Generated } from './generated.tsx';
import { Preview } from './preview.tsx';
import { Rollout } from './rollout.tsx';
import { addressOf, type SetProps, useMayOn } from './set-props.ts';
import { stepsOf } from './standing.ts';
import { Summary } from './summary.tsx';
import { Fate, Troubles } from './troubles.tsx';

const CRUMBS = [{ label: 'ApplicationSets', to: '/applicationsets' }];

export function SetScreen(): ReactNode {
  const { namespace, name = '' } = useParams();
  const { route, query } = addressOf({ namespace, name });
  // The stream says when to read, and the read tells a missing or forbidden set from one that is still loading.
  const change = useLive<{ type: string; applicationSet: ApplicationSet }>('/api/v1/stream/applicationsets', {
    name,
    appSetNamespace: namespace,
  });
  const version = change.data && `${change.data.type} ${change.data.applicationSet.metadata.resourceVersion}`;
  const loaded = useApi<ApplicationSet>(route, { query, version });
  const set = loaded.error ? undefined : loaded.data;
  return (
    <Page
      fill
      title={name}
      crumbs={CRUMBS}
      meta={set && <Status badge value={set.status?.health?.status} />}
      actions={set && <Delete set={set} />}
    >
      <Loaded from={loaded}>{(found) => <Body set={found} />}</Loaded>
    </Page>
  );
}

function Body({ set }: SetProps): ReactNode {
  const { route, query } = addressOf(set.metadata);
  const tabs = [
    {
      value: 'applications',
      label: 'Applications',
      count: set.status?.resourcesCount,
      content: <Generated set={set} />,
    },
    stepsOf(set).length > 0 && { value: 'rollout', label: 'Rollout', content: <Rollout set={set} /> },
    { value: 'summary', label: 'Summary', content: <Summary set={set} /> },
    { value: 'preview', label: 'Preview', content: <Preview set={set} /> },
    { value: 'manifest', label: 'Manifest', content: <Manifest set={set} /> },
    { value: 'events', label: 'Events', content: <EventsAt route={`${route}/events`} query={query} /> },
  ];
  return (
    <PageTabs label="ApplicationSet" tabs={tabs}>
      <Troubles set={set} />
    </PageTabs>
  );
}

function Manifest({ set: { metadata, spec } }: SetProps): ReactNode {
  const { name, namespace, labels, annotations } = metadata;
  const manifest = {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'ApplicationSet',
    metadata: { name, namespace, labels, annotations },
    spec,
  };
  return <YamlView label="The ApplicationSet" text={toYaml(manifest)} />;
}

function Delete({ set }: SetProps): ReactNode {
  const navigate = useNavigate();
  const { route, query } = addressOf(set.metadata);
  const remove = async (): Promise<void> => {
    await api.delete(route, { query });
    await navigate('/applicationsets');
  };
  const going = [
    `ApplicationSet ${set.metadata.name}`,
    ...(set.status?.resources ?? []).map(({ name }) => `Application ${name}`),
  ];
  return (
    <Opener label="Delete" icon={Trash2} allowed={useMayOn(set, 'delete')}>
      {(close) => (
        <ConfirmDialog
          title="Delete this set and its applications?"
          confirm="Delete"
          items={going}
          typeToConfirm={set.metadata.name}
          onConfirm={remove}
          onClose={close}
        >
          <Fate set={set} />
        </ConfirmDialog>
      )}
    </Opener>
  );
}
