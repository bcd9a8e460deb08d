import { ANNOTATIONS } from '@windlass/model';
import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../ui/index.ts';
import { useApplication, useMay } from '../context.ts';
import { patchApplication } from '../form/save.ts';
import type { PanelProps } from '../params.ts';
import { ResourceList } from '../resources/resource-name.tsx';
import { awaitingConfirmation } from './confirmation.ts';

export function ConfirmationDialog({ onClose }: PanelProps): ReactNode {
  const { app } = useApplication();
  const held = awaitingConfirmation(app);
  const mayUpdate = useMay('update');
  const { deletionTimestamp } = app.metadata;
  const approve = (): Promise<unknown> => {
    // The time at which the wait began approves just that, whatever this computer's clock says.
    const since = deletionTimestamp ?? app.status?.operationState?.startedAt ?? '';
    return patchApplication(
      app,
      { metadata: { annotations: { [ANNOTATIONS.deletionApproved]: since } } },
      { validate: false },
    );
  };
  return (
    <ConfirmDialog
      title={deletionTimestamp ? 'Confirm the deletion' : 'Confirm pruning'}
      confirm="Delete them"
      disabled={held.length === 0 || !mayUpdate}
      onConfirm={approve}
      onClose={onClose}
    >
      <p>
        {held.length > 0 ? 'These are deleted only after somebody confirms it.' : 'Nothing waits for a confirmation.'}
      </p>
      <ResourceList label="What will go" of={held} />
    </ConfirmDialog>
  );
}
