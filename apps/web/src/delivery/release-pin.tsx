import { useState, type ReactNode } from 'react';
import { api } from '../api/index.ts';
import { addressOf, useApplication, useMay } from '../application/context.ts';
import { Button, ConfirmDialog } from '../ui/index.ts';

export function ReleasePin(): ReactNode {
  const { route, query } = addressOf(useApplication().app);
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button small aria-label="Release the pin" disabled={!useMay('sync')} onClick={() => setAsking(true)}>
        Release
      </Button>
      {isAsking && (
        <ConfirmDialog
          title="Release the pin"
          confirm="Release"
          danger={false}
          done="Pin released"
          onConfirm={() => api.delete(`${route}/pin`, { query })}
          onClose={() => setAsking(false)}
        >
          <p>
            The application follows Git again. Automated sync then deploys the manifests that it was rolled back from.
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}
