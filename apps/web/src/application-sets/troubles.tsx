import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../api/index.ts';
import { counted } from '../wording.ts';
import { Opener } from '../ui/opener.tsx';
import { ConfirmDialog, Notice } from '../ui/index.ts';
import { addressOf, type SetProps, useMayOn } from './set-props.ts';
import { type HeldDeletion, heldDeletionOf, trueCondition } from './standing.ts';

/** Why the set is not doing what it should, and the next step. */
export function Troubles({ set }: SetProps): ReactNode {
  const [error, held] = [trueCondition(set, 'ErrorOccurred'), heldDeletionOf(set)];
  const mayApprove = useMayOn(set, 'update');
  const review = held && (
    <Opener label="Review" icon={Trash2} allowed={mayApprove}>
      {(close) => <Approval set={set} held={held} onClose={close} />}
    </Opener>
  );
  return (
    <>
      {error && (
        <Notice tone="danger" title="The set cannot bring its applications up to date, and deletes none meanwhile">
          <span className="message-text">{error.message}</span>
        </Notice>
      )}
      {held && (
        <Notice tone="warning" title={`The deletion of ${counted(held.count, 'application')} is held`} action={review}>
          The set no longer generates them. Revert the change, or approve this list.
        </Notice>
      )}
    </>
  );
}

function Approval({ set, held, onClose }: SetProps & { held: HeldDeletion; onClose: () => void }): ReactNode {
  // The approval is for the list that was reviewed. If that changes meanwhile, the server refuses it.
  const [{ listId, count, names }] = useState(held);
  const approve = (): Promise<unknown> =>
    api.post(`${addressOf(set.metadata).route}/approve-deletion`, { appsetNamespace: set.metadata.namespace, listId });
  return (
    <ConfirmDialog
      title={`Delete ${counted(count, 'application')}?`}
      confirm="Approve the deletion"
      items={names}
      typeToConfirm={set.metadata.name}
      onConfirm={approve}
      onClose={onClose}
    >
      <Fate set={set} />
    </ConfirmDialog>
  );
}

export function Fate({ set }: SetProps): ReactNode {
  const areKept = set.spec.syncPolicy?.preserveResourcesOnDeletion && !set.spec.template.metadata.finalizers?.length;
  return (
    <p>
      {areKept
        ? 'What the applications have deployed stays.'
        : 'What the applications have deployed is deleted with them.'}
    </p>
  );
}
