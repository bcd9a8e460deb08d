import type { ResourceRef } from '@windlass/model';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/index.ts';
import { ConfirmDialog, Notice, State } from '../../ui/index.ts';
import { addressOf, useApplication, useApplicationApi } from '../context.ts';
import type { PanelProps } from '../params.ts';
import { ResourceList } from '../resources/resource-name.tsx';
import { descendantsOf, keyIn } from '../resources/resource.ts';
import { Ways } from './ways.tsx';

const WAYS = [
  { value: 'foreground', label: 'With its resources', hint: 'Waits until they, and all they have made, are gone.' },
  { value: 'background', label: 'With its resources, in the background', hint: 'Kubernetes removes their pods later.' },
  { value: 'none', label: 'Only the application', hint: 'Its resources stay in the cluster, unmanaged.' },
] as const;

export function DeleteDialog({ onClose }: PanelProps): ReactNode {
  const { app } = useApplication();
  const [way, setWay] = useState<(typeof WAYS)[number]['value']>('foreground');
  const { route, query } = addressOf(app);
  const cascade = way !== 'none';
  return (
    <ConfirmDialog
      title={`Delete ${app.metadata.name}`}
      confirm="Delete"
      typeToConfirm={app.metadata.name}
      onConfirm={() =>
        api.delete(route, { query: { ...query, cascade, propagationPolicy: cascade ? way : undefined } })
      }
      onClose={onClose}
    >
      <Ways ways={WAYS} value={way} onChange={setWay} />
      {cascade && <Fates />}
    </ConfirmDialog>
  );
}

function Fates(): ReactNode {
  const { resources } = useApplication();
  const { data, error } = useApplicationApi<{ deleted?: ResourceRef[]; kept?: ResourceRef[] }>('/deletion');
  if (error) {
    return (
      <>
        <Notice tone="warning">What will go could not be worked out: {error.message}</Notice>
        <ResourceList label="What may go" of={resources.filter(({ managed }) => managed)} />
      </>
    );
  }
  if (!data) return <State kind="loading" />;
  const { deleted = [], kept = [] } = data;
  const keys = new Set(deleted.map(keyIn));
  const owners = resources.filter(({ key }) => keys.has(key));
  return (
    <>
      {deleted.length === 0 && <p className="muted">It has nothing to delete in the cluster.</p>}
      <ResourceList label="What will go" of={[...deleted, ...descendantsOf(owners, resources)]} />
      <ResourceList label="What will stay" of={kept} />
    </>
  );
}
