import { revisionsOf, type OperationState } from '@windlass/model';
import { OctagonX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/index.ts';
import { Button, ConfirmDialog, Facts, Notice, RelativeTime, SidePanel, State, Status } from '../../ui/index.ts';
import { addressOf, useApplication, useMay } from '../context.ts';
import { useUrlParams } from '../../state/url-params.ts';
import { SHOW, type PanelProps } from '../params.ts';
import { counted, durationBetween, initiatorOf, shortRevision } from '../../wording.ts';
import { awaitingConfirmation } from './confirmation.ts';
import { WaveList } from './wave-list.tsx';
import { isUnderWay, wavesOf } from './waves.ts';

export function OperationPanel({ onClose }: PanelProps): ReactNode {
  const { app } = useApplication();
  const [, show] = useUrlParams();
  const state = app.status?.operationState;
  const held = awaitingConfirmation(app).length;
  // Until the controller takes a request up, the state is that of the sync before.
  const isQueued = app.operation !== undefined && !(state && isUnderWay(state));
  return (
    <SidePanel
      title={app.operation ? 'Sync in progress' : 'Last sync'}
      actions={state?.phase === 'Running' && <Terminate />}
      onClose={onClose}
    >
      {isQueued && <State kind="loading" title="Waiting for the controller…" />}
      {!isQueued && !state && <State kind="empty" title="This application has never been synced" />}
      {!isQueued && state && (
        <>
          <OperationFacts state={state} />
          {held > 0 && (
            <Notice tone="warning" action={<Button onClick={() => show(SHOW.confirm)}>Review and confirm</Button>}>
              Deleting {counted(held, 'resource')} needs a confirmation.
            </Notice>
          )}
          <WaveList waves={wavesOf(app)} />
        </>
      )}
    </SidePanel>
  );
}

function OperationFacts({ state }: { state: OperationState }): ReactNode {
  const { operation, phase, message, startedAt, finishedAt, retryCount, syncResult } = state;
  const { sync = {}, initiatedBy, info = [] } = operation;
  const { apply, hook } = sync.syncStrategy ?? {};
  const options = [
    sync.dryRun && 'Dry run',
    sync.prune && 'Prune',
    apply && 'Apply only',
    (apply ?? hook)?.force && 'Force',
    sync.resources?.length && `Only ${counted(sync.resources.length, 'resource')}`,
    ...(sync.syncOptions ?? []),
  ];
  const revisions = revisionsOf(syncResult ?? sync).map(shortRevision);
  const started = (
    <>
      <RelativeTime time={startedAt} /> by {initiatorOf(initiatedBy)}
    </>
  );
  return (
    <Facts
      items={[
        ['Result', <Status badge value={phase} />],
        ['Message', message && <span className="message-text">{message}</span>],
        ['Revision', revisions.length > 0 && <code>{revisions.join(', ')}</code>],
        ['Started', started],
        ['Took', finishedAt && !isUnderWay(state) && durationBetween(startedAt, finishedAt)],
        ['Retries', retryCount],
        ['Options', options.filter(Boolean).join(', ')],
        ...info.map(({ name, value }) => [name, value] as const),
      ]}
    />
  );
}

function Terminate(): ReactNode {
  const { route, query } = addressOf(useApplication().app);
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button icon={OctagonX} disabled={!useMay('sync')} onClick={() => setAsking(true)}>
        Terminate
      </Button>
      {isAsking && (
        <ConfirmDialog
          title="Terminate the sync"
          confirm="Terminate"
          onConfirm={() => api.delete(`${route}/operation`, { query })}
          onClose={() => setAsking(false)}
        >
          <p>Running hooks are deleted. What has been applied stays, and the sync is not retried.</p>
        </ConfirmDialog>
      )}
    </>
  );
}
