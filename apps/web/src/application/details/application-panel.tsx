import { parseJson, toYaml } from '@windlass/manifest';
import { Pencil } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { ManifestEditor, YamlView } from '../../code/index.ts';
import { Button, Loaded, SidePanel } from '../../ui/index.ts';
import { useApplication, useApplicationApi, useMay } from '../context.ts';
import { useUrlParams } from '../../state/url-params.ts';
import { draftOf } from '../form/draft.ts';
import { ParametersTab } from '../form/parameters-tab.tsx';
import { saveEdit } from '../form/save.ts';
import { SHOW } from '../params.ts';
import { ApplicationSummary } from './application-summary.tsx';
import { Differences } from './differences.tsx';
import { Events } from './events.tsx';
import { UrlTabs } from '../../ui/url-tabs.tsx';

export function ApplicationPanel({ onClose }: { onClose: () => void }): ReactNode {
  const { app, resources } = useApplication();
  const [, show] = useUrlParams();
  const mayUpdate = useMay('update');
  const differing = resources.filter(({ managed }) => managed?.status === 'OutOfSync').length;
  const edit = (
    <Button icon={Pencil} disabled={!mayUpdate} onClick={() => show({ node: undefined, ...SHOW.edit })}>
      Edit settings
    </Button>
  );
  const manifest = (
    <ManifestEditor
      label="The Application"
      object={draftOf(app)}
      onSave={mayUpdate ? (before, after) => saveEdit(app, before, after) : undefined}
    />
  );
  return (
    <SidePanel
      wide
      title={app.metadata.name}
      subtitle={`Application in ${app.metadata.namespace}`}
      actions={edit}
      onClose={onClose}
    >
      <UrlTabs
        label="The application"
        tabs={[
          { value: 'summary', label: 'Summary', content: <ApplicationSummary /> },
          { value: 'diff', label: 'Diff', count: differing || undefined, content: <Differences /> },
          { value: 'parameters', label: 'Parameters', content: <ParametersTab /> },
          { value: 'manifest', label: 'Manifest', content: manifest },
          { value: 'rendered', label: 'Rendered', content: <Rendered /> },
          { value: 'event', label: 'Events', content: <Events /> },
        ]}
      />
    </SidePanel>
  );
}

function Rendered(): ReactNode {
  const rendered = useApplicationApi<{ manifests?: string[] }>('/manifests');
  return (
    <Loaded
      from={rendered}
      empty={{ when: ({ manifests }) => !manifests?.length, title: 'The source holds no manifests' }}
    >
      {({ manifests = [] }) => <Documents manifests={manifests} />}
    </Loaded>
  );
}

function Documents({ manifests }: { manifests: string[] }): ReactNode {
  const text = useMemo(() => manifests.map((json) => toYaml(parseJson(json))).join('---\n'), [manifests]);
  return <YamlView label="The rendered manifests" text={text} />;
}
