import './application.css';
import type { Application } from '@windlass/model';
import { Trash2 } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { useApi } from '../api/index.ts';
import { useSession } from '../session/session.ts';
import { ButtonLink, Loaded, Page, State } from '../ui/index.ts';
import { addressOf, ApplicationContext } from './context.ts';
import { HeaderActions } from './header/header-actions.tsx';
import { Overview } from './header/overview.tsx';
import { StatusBadges } from './header/status-badges.tsx';
import { Panels } from './panels.tsx';
import { ResourceViews } from './resources/resource-views.tsx';
import { resourcesOf } from './resources/resource.ts';
import { useLiveApplication, useLiveTree } from './use-live-application.ts';
import { VerdictBanner } from './verdict/verdict-banner.tsx';
import type { SyncWindows } from './verdict/windows.ts';

const CRUMBS = [{ label: 'Applications', to: '/applications' }];

/** Windows open and close on whole minutes. */
const WINDOWS_MS = 30_000;

export function ApplicationScreen(): ReactNode {
  const { controllerNamespace } = useSession().settings;
  const { name = '', namespace = controllerNamespace } = useParams();
  return <Followed key={`${namespace ?? ''}/${name}`} name={name} namespace={namespace} />;
}

function Followed({ name, namespace }: { name: string; namespace: string | undefined }): ReactNode {
  const live = useLiveApplication(name, namespace);
  if (live.data && !live.isDeleted && live.error?.isTransient !== false) return <ApplicationPage app={live.data} />;
  const back = <ButtonLink to="/applications">Back to applications</ButtonLink>;
  return (
    <Page title={name} crumbs={CRUMBS}>
      {live.isDeleted ? (
        <State kind="empty" icon={Trash2} title="This application has been deleted" action={back} />
      ) : (
        <Loaded from={live}>{() => null}</Loaded>
      )}
    </Page>
  );
}

function ApplicationPage({ app }: { app: Application }): ReactNode {
  const { route, query } = addressOf(app);
  const tree = useLiveTree(app);
  const resources = useMemo(() => resourcesOf(app, tree.data), [app, tree.data]);
  const { data: windows } = useApi<SyncWindows>(`${route}/syncwindows`, { query, everyMs: WINDOWS_MS });
  return (
    <ApplicationContext value={{ app, tree, resources, windows }}>
      <Page fill title={app.metadata.name} crumbs={CRUMBS} meta={<StatusBadges />} actions={<HeaderActions />}>
        <VerdictBanner />
        <Overview />
        <ResourceViews />
      </Page>
      <Panels />
    </ApplicationContext>
  );
}
