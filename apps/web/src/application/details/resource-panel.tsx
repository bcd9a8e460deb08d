import { createMergePatch, stringifyJson, toYaml, type JsonObject } from '@windlass/manifest';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/index.ts';
import { ManifestEditor, YamlView } from '../../code/index.ts';
import { useSession } from '../../session/session.ts';
import { Checkbox, Loaded, SidePanel, State } from '../../ui/index.ts';
import { addressOf, useApplication } from '../context.ts';
import { descendantsOf, isPod, keyIn, queryOf, type Resource } from '../resources/resource.ts';
import { LogsTab, TerminalTab } from './container-tabs.tsx';
import { Differences, useComparison } from './differences.tsx';
import { Events } from './events.tsx';
import { useLiveObject } from './live-object.ts';
import { objectIn, withoutBookkeeping } from './manifest-text.ts';
import { ResourceActions, useMayChange } from './resource-actions.tsx';
import { ResourceSummary } from './resource-summary.tsx';
import { UrlTabs } from '../../ui/url-tabs.tsx';

interface ResourcePanelProps {
  resource: Resource;
  /** The position of the container whose log or terminal is shown. */
  container: number;
  onClose: () => void;
}

export function ResourcePanel({ resource, container, onClose }: ResourcePanelProps): ReactNode {
  const { resources } = useApplication();
  const { execEnabled = false } = useSession().settings;
  const { kind, name, namespace, managed } = resource;
  const [isLive, isCompared] = [resource.live !== undefined, managed !== undefined && !managed.hook];
  const pod = [resource, ...descendantsOf([resource], resources)].find((each) => isPod(each) && each.live);
  const inPod = pod && { resource, pod, container };
  return (
    <SidePanel
      wide
      title={name}
      subtitle={namespace ? `${kind} in ${namespace}` : kind}
      actions={<ResourceActions resource={resource} />}
      onClose={onClose}
    >
      <UrlTabs
        label="The resource"
        tabs={[
          { value: 'summary', label: 'Summary', content: <ResourceSummary resource={resource} /> },
          isLive && { value: 'manifest', label: 'Live', content: <LiveManifest resource={resource} /> },
          isCompared && { value: 'desired', label: 'Desired', content: <DesiredManifest resource={resource} /> },
          isCompared && { value: 'diff', label: 'Diff', content: <Differences only={resource} /> },
          isLive && { value: 'events', label: 'Events', content: <Events of={resource} /> },
          !!inPod && { value: 'logs', label: 'Logs', content: <LogsTab {...inPod} /> },
          pod === resource &&
            execEnabled &&
            !!inPod && { value: 'exec', label: 'Terminal', content: <TerminalTab {...inPod} /> },
        ]}
      />
    </SidePanel>
  );
}

function LiveManifest({ resource }: { resource: Resource }): ReactNode {
  const { route, query } = addressOf(useApplication().app);
  const [isWhole, setWhole] = useState(false);
  const mayUpdate = useMayChange('update', resource);
  const save = (before: JsonObject, after: JsonObject): Promise<unknown> =>
    api.post(`${route}/resource`, stringifyJson(createMergePatch(before, after)), {
      query: { ...query, ...queryOf(resource), patchType: 'application/merge-patch+json' },
    });
  return (
    <Loaded from={useLiveObject(resource)}>
      {(object) => (
        <ManifestEditor
          label="The live manifest"
          object={isWhole ? object : withoutBookkeeping(object)}
          onSave={mayUpdate ? save : undefined}
        >
          <Checkbox label="Show managed fields" checked={isWhole} onChange={({ target }) => setWhole(target.checked)} />
        </ManifestEditor>
      )}
    </Loaded>
  );
}

function DesiredManifest({ resource }: { resource: Resource }): ReactNode {
  return (
    <Loaded from={useComparison(resource)}>
      {({ items }) => {
        const desired = objectIn(items?.find((item) => keyIn(item) === resource.key)?.targetState);
        if (!desired) return <State kind="empty" title="The source does not have this resource" />;
        return <YamlView label="The desired manifest" text={toYaml(desired)} />;
      }}
    </Loaded>
  );
}
