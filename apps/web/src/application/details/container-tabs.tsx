import { Maximize2 } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { path } from '../../api/index.ts';
import { applicationPage } from '../../paths.ts';
import { ButtonLink, Loaded, Select, State } from '../../ui/index.ts';
import { useApplication, useMay } from '../context.ts';
import { useUrlParams } from '../../state/url-params.ts';
import { LogView } from '../logs/log-view.tsx';
import { showNode } from '../params.ts';
import type { Resource } from '../resources/resource.ts';
import { containersOf, type Container } from './containers.ts';
import { useLiveObject } from './live-object.ts';

const Terminal = lazy(async () => ({ default: (await import('../terminal/terminal.tsx')).Terminal }));

interface InPod {
  resource: Resource;
  /** The resource itself, or one of the pods below it. */
  pod: Resource;
  container: number;
}

export function LogsTab(props: InPod): ReactNode {
  const { metadata } = useApplication().app;
  const { group, kind, namespace, name } = props.resource;
  return (
    <InContainer {...props} tab="logs">
      {({ name: container }, picker) => {
        const page = applicationPage(metadata) + path`/${props.pod.namespace}/${container}/logs`;
        return (
          <LogView key={container} app={metadata} of={{ group, kind, namespace, name, container }}>
            {picker}
            <ButtonLink
              variant="ghost"
              className="button-icon logs-last"
              icon={Maximize2}
              aria-label="Open on a page of its own"
              title="Open on a page of its own"
              to={`${page}?${new URLSearchParams({ group, kind, name })}`}
            />
          </LogView>
        );
      }}
    </InContainer>
  );
}

export function TerminalTab(props: InPod): ReactNode {
  const { metadata, spec } = useApplication().app;
  if (!useMay('create', 'exec')) return <State kind="forbidden">A terminal needs the right “exec, create”.</State>;
  const { name: pod, namespace } = props.pod;
  const target = {
    appName: metadata.name,
    appNamespace: metadata.namespace,
    projectName: spec.project,
    namespace,
    pod,
  };
  return (
    <InContainer {...props} tab="exec">
      {({ name, isRunning }, picker) => (
        <>
          <div className="row">{picker}</div>
          {isRunning ? (
            <Suspense fallback={<State kind="loading" />}>
              <Terminal query={{ ...target, container: name }} />
            </Suspense>
          ) : (
            <State kind="empty" title="This container is not running" />
          )}
        </>
      )}
    </InContainer>
  );
}

interface InContainerProps extends InPod {
  tab: string;
  children: (container: Container, picker: ReactNode) => ReactNode;
}

function InContainer({ resource, pod, container, tab, children }: InContainerProps): ReactNode {
  const [, show] = useUrlParams();
  return (
    <Loaded from={useLiveObject(pod)}>
      {(object) => {
        const containers = containersOf(object);
        const chosen = containers[container] ?? containers[0];
        const picker = (
          <Select
            aria-label="Container"
            options={containers.map(({ name }) => name)}
            value={chosen?.name}
            onChange={({ target }) => show(showNode(resource.key, tab, target.selectedIndex))}
          />
        );
        return chosen && children(chosen, picker);
      }}
    </Loaded>
  );
}
