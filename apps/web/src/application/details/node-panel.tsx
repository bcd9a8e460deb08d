import type { ReactNode } from 'react';
import { SidePanel, State } from '../../ui/index.ts';
import { useApplication } from '../context.ts';
import { keyOfApplication, parseNode, type PanelProps } from '../params.ts';
import { ApplicationPanel } from './application-panel.tsx';
import { ResourcePanel } from './resource-panel.tsx';

export function NodePanel({ value, onClose }: PanelProps): ReactNode {
  const { app, resources, tree } = useApplication();
  const { key, container } = parseNode(value);
  if (key === keyOfApplication(app)) return <ApplicationPanel onClose={onClose} />;
  const resource = resources.find((each) => each.key === key);
  if (resource) return <ResourcePanel key={key} resource={resource} container={container} onClose={onClose} />;
  return (
    <SidePanel wide title={key.split('/').at(-1)} onClose={onClose}>
      {tree.data || tree.error ? (
        <State kind="empty" title="This resource is not there">
          It has been deleted, or is not part of this application.
        </State>
      ) : (
        <State kind="loading" />
      )}
    </SidePanel>
  );
}
