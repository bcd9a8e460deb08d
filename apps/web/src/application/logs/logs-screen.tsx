import type { ReactNode } from 'react';
import { useParams, useSearchParams } from 'react-router';
import { applicationPage } from '../../paths.ts';
import { Page } from '../../ui/index.ts';
import { LogView } from './log-view.tsx';

export function LogsScreen(): ReactNode {
  const { appNamespace, name = '', namespace = '', container = '' } = useParams();
  const [params] = useSearchParams();
  const app = { name, namespace: appNamespace };
  const pod = params.get('podName');
  const resource = pod
    ? { group: '', kind: 'Pod', name: pod }
    : { group: params.get('group') ?? '', kind: params.get('kind') ?? '', name: params.get('name') ?? '' };
  const crumbs = [
    { label: 'Applications', to: '/applications' },
    { label: name, to: applicationPage(app) },
  ];
  return (
    <Page title={`Logs of ${resource.name || name}`} crumbs={crumbs} meta={<span className="muted">{container}</span>}>
      <LogView app={app} of={{ ...resource, namespace, container }} />
    </Page>
  );
}
