import { useState, type ReactNode } from 'react';
import { api } from '../../api/index.ts';
import { ConfirmDialog } from '../../ui/index.ts';
import { addressOf, useApplication } from '../context.ts';
import { ResourceList } from '../resources/resource-name.tsx';
import { descendantsOf, queryOf, type Resource } from '../resources/resource.ts';
import { Ways } from './ways.tsx';

const WAYS = [
  { value: 'foreground', label: 'Foreground', hint: 'It goes after all that it has made.' },
  { value: 'force', label: 'Force', hint: 'It goes at once, with no grace period.' },
  { value: 'orphan', label: 'Orphan', hint: 'What it has made stays.' },
] as const;

export function DeleteResourceDialog({ resource, onClose }: { resource: Resource; onClose: () => void }): ReactNode {
  const { app, resources } = useApplication();
  const [way, setWay] = useState<(typeof WAYS)[number]['value']>('foreground');
  const { route, query } = addressOf(app);
  const [force, orphan] = [way === 'force', way === 'orphan'];
  return (
    <ConfirmDialog
      title={`Delete ${resource.kind} ${resource.name}`}
      confirm="Delete"
      done="The deletion has begun"
      // What has an owner is usually made again, so it takes no typing.
      typeToConfirm={resource.live?.parentRefs?.length ? undefined : resource.name}
      onConfirm={() => api.delete(`${route}/resource`, { query: { ...query, ...queryOf(resource), force, orphan } })}
      onClose={onClose}
    >
      <Ways ways={WAYS} value={way} onChange={setWay} />
      <ResourceList label="What will go" of={[resource, ...(orphan ? [] : descendantsOf([resource], resources))]} />
    </ConfirmDialog>
  );
}
