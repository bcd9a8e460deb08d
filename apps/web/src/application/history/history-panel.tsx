import { revisionsOf, sourcesOf, type RevisionHistory } from '@windlass/model';
import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Badge, Button, RelativeTime, SidePanel, State } from '../../ui/index.ts';
import { useApplication, useMay } from '../context.ts';
import type { PanelProps } from '../params.ts';
import { durationBetween, initiatorOf } from '../../wording.ts';
import { RevisionSummary } from './revision-summary.tsx';
import { RollbackDialog } from './rollback-dialog.tsx';

export function HistoryPanel({ onClose }: PanelProps): ReactNode {
  const entries = (useApplication().app.status?.history ?? []).toReversed();
  const [chosen, setChosen] = useState<RevisionHistory>();
  const maySync = useMay('sync');
  return (
    <SidePanel title="History" subtitle="Full syncs that succeeded, newest first" onClose={onClose}>
      {entries.length === 0 && <State kind="empty" title="Nothing has been deployed yet" />}
      <ol className="app-history">
        {entries.map((entry, index) => (
          <li key={entry.id}>
            <div className="row">
              <strong>#{entry.id}</strong>
              <span className="grow muted">
                Deployed <RelativeTime time={entry.deployedAt} /> by {initiatorOf(entry.initiatedBy)}
                {entry.deployStartedAt && `, in ${durationBetween(entry.deployStartedAt, entry.deployedAt)}`}
              </span>
              {index === 0 && <Badge tone="info">Current</Badge>}
              <Button small icon={Undo2} disabled={!maySync} onClick={() => setChosen(entry)}>
                {index === 0 ? 'Redeploy' : 'Roll back'}
              </Button>
            </div>
            {sourcesOf(entry).map((source, at) => (
              <div key={at} className="app-lines">
                <RevisionSummary
                  source={source}
                  revision={revisionsOf(entry)[at] ?? ''}
                  sourceIndex={at}
                  versionId={entry.id}
                />
              </div>
            ))}
          </li>
        ))}
      </ol>
      {chosen && <RollbackDialog entry={chosen} onClose={() => setChosen(undefined)} />}
    </SidePanel>
  );
}
