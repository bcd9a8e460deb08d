import type { Cluster, Hold } from '@windlass/model';
import { useState, type ReactNode } from 'react';
import { api, useApi } from '../api/index.ts';
import { ConfirmDialog, Field, Input, Segmented, toast } from '../ui/index.ts';
import { describeReach, HOLDS, requestFor, type TargetKind } from './holds.ts';

const DURATIONS = ['15m', '1h', '2h', '8h', '24h'];

const TARGETS = {
  application: { label: 'Application', hint: 'Its name, or namespace/name.' },
  selector: { label: 'Label selector', hint: 'Such as team=payments. What matches later is held too.' },
  cluster: { label: 'Cluster', hint: 'Every application that deploys there.' },
} satisfies Record<TargetKind, object>;

const KINDS = (Object.keys(TARGETS) as TargetKind[]).map((value) => ({ value, label: TARGETS[value].label }));

interface HoldDialogProps {
  /** As `namespace/name`. Without it, the dialog asks what to hold. */
  application?: string;
  onClose: () => void;
}

export function HoldDialog({ application, onClose }: HoldDialogProps): ReactNode {
  const [kind, setKind] = useState<TargetKind>('application');
  const [chosen, setChosen] = useState(application ?? '');
  const [duration, setDuration] = useState('1h');
  const [reason, setReason] = useState('');
  const clusters = useApi<{ items?: Cluster[] }>(kind === 'cluster' ? '/api/v1/clusters' : undefined);
  const place = async (): Promise<void> => {
    const hold = await api.post<Hold>(HOLDS, { ...requestFor(kind, chosen.trim()), duration: duration.trim(), reason });
    toast('success', 'Hold placed', describeReach(hold));
  };
  return (
    <ConfirmDialog
      title={application ? `Hold ${application}` : 'Place a hold'}
      confirm="Hold"
      danger={false}
      disabled={[chosen, duration, reason].some((value) => !value.trim())}
      onConfirm={place}
      onClose={onClose}
    >
      <p>Syncs and self-heal stop until the hold ends. Diff and health go on.</p>
      {!application && (
        <>
          <div className="row">
            <Segmented label="What to hold" options={KINDS} value={kind} onChange={setKind} />
          </div>
          <Field {...TARGETS[kind]}>
            <Input
              data-autofocus
              value={chosen}
              suggestions={clusters.data?.items?.map(({ name, server }) => name || server)}
              onChange={({ target }) => setChosen(target.value)}
            />
          </Field>
        </>
      )}
      <Field label="Reason" hint="Shown with your name to whoever finds an application held.">
        <Input data-autofocus value={reason} onChange={({ target }) => setReason(target.value)} />
      </Field>
      <Field label="Duration" hint="In hours, minutes and seconds, such as 1h30m.">
        <Input value={duration} suggestions={DURATIONS} onChange={({ target }) => setDuration(target.value)} />
      </Field>
    </ConfirmDialog>
  );
}
