import type { Hold } from '@windlass/model';
import { useState, type ReactNode } from 'react';
import { api } from '../api/index.ts';
import { Button, ConfirmDialog } from '../ui/index.ts';
import { describeTarget, HOLDS, targetOf } from './holds.ts';

/** A button, which asks first: a release may start syncs that undo what the hold's owner is doing. */
export function ReleaseHold({ hold }: { hold: Hold }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const title = `Release the hold on ${describeTarget(hold)}`;
  return (
    <>
      <Button small aria-label={title} onClick={() => setAsking(true)}>
        Release
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={title}
          confirm="Release"
          danger={false}
          done="Hold released"
          onConfirm={() => api.delete(HOLDS, { query: targetOf(hold) })}
          onClose={() => setAsking(false)}
        >
          <p>
            {hold.owner} placed it: <q>{hold.reason}</q>
          </p>
          <p>Syncs that it has kept waiting start at once, and self-heal takes back changes made in the cluster.</p>
        </ConfirmDialog>
      )}
    </>
  );
}
