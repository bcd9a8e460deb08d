import type { ResourceStatus } from '@windlass/model';
import { type ReactNode, useState } from 'react';
import { Checkbox, ConfirmDialog, Field, Select } from '../../ui/index.ts';
import type { Row } from '../row.ts';
import { Affected } from './affected.tsx';
import { refresh, remove, sync, type SyncChoices } from './requests.ts';
import { useBulk } from './use-bulk.ts';

interface Props {
  rows: Row[];
  /** The one application's name, or how many there are. */
  subject: string;
  onClose: () => void;
}

const SYNC_CHOICES = [
  { name: 'prune', label: 'Prune', hint: 'Delete resources that are no longer in the source' },
  { name: 'dryRun', label: 'Dry run', hint: 'Check everything, and change nothing' },
  { name: 'applyOnly', label: 'Apply only', hint: 'Run no hooks' },
] as const;

const DELETIONS = [
  { value: 'foreground', label: 'Delete them, and wait until they are gone' },
  { value: 'background', label: 'Delete them in the background' },
  { value: 'keep', label: 'Keep them in the cluster' },
];

function SyncDialog({ rows, subject, onClose }: Props): ReactNode {
  const bulk = useBulk(rows);
  const [choices, setChoices] = useState<SyncChoices>({ prune: false, dryRun: false, applyOnly: false });
  const isPruning = choices.prune && !choices.dryRun;
  return (
    <ConfirmDialog
      title={`Sync ${subject}`}
      confirm={isPruning ? 'Sync and prune' : 'Sync'}
      danger={isPruning}
      done={`Started to sync ${subject}`}
      onConfirm={() => bulk.run((row) => sync(row, choices))}
      onClose={onClose}
    >
      <Affected bulk={bulk} deletes={isPruning ? isExtraneous : undefined} />
      {SYNC_CHOICES.map(({ name, ...words }) => (
        <Checkbox
          key={name}
          {...words}
          checked={choices[name]}
          onChange={({ target }) => setChoices({ ...choices, [name]: target.checked })}
        />
      ))}
    </ConfirmDialog>
  );
}

function RefreshDialog({ rows, subject, onClose }: Props): ReactNode {
  const bulk = useBulk(rows);
  const [isHard, setHard] = useState(false);
  return (
    <ConfirmDialog
      title={`Refresh ${subject}`}
      confirm="Refresh"
      danger={false}
      done={`Refreshed ${subject}`}
      onConfirm={() => bulk.run((row) => refresh(row, isHard))}
      onClose={onClose}
    >
      <Affected bulk={bulk} />
      <Checkbox
        label="Hard refresh"
        hint="Render again, even if the source has not changed"
        checked={isHard}
        onChange={({ target }) => setHard(target.checked)}
      />
    </ConfirmDialog>
  );
}

function DeleteDialog({ rows, subject, onClose }: Props): ReactNode {
  const bulk = useBulk(rows);
  const [policy, setPolicy] = useState('foreground');
  const how = policy === 'keep' ? { cascade: false } : { propagationPolicy: policy };
  return (
    <ConfirmDialog
      title={`Delete ${subject}`}
      confirm="Delete"
      typeToConfirm={rows.length === 1 ? subject : `delete ${rows.length}`}
      done={`Started to delete ${subject}`}
      onConfirm={() => bulk.run((row) => remove(row, how))}
      onClose={onClose}
    >
      <Affected bulk={bulk} deletes={policy === 'keep' ? undefined : () => true} />
      <Field label="Resources">
        <Select options={DELETIONS} value={policy} onChange={({ target }) => setPolicy(target.value)} />
      </Field>
    </ConfirmDialog>
  );
}

function isExtraneous({ requiresPruning }: ResourceStatus): boolean {
  return requiresPruning === true;
}

const DIALOGS = { sync: SyncDialog, refresh: RefreshDialog, delete: DeleteDialog };

export type BulkKind = keyof typeof DIALOGS;

export function BulkDialog({ kind, rows, onClose }: Omit<Props, 'subject'> & { kind: BulkKind }): ReactNode {
  const Dialog = DIALOGS[kind];
  const subject = rows.length === 1 && rows[0] ? rows[0].name : `${rows.length.toLocaleString()} applications`;
  return <Dialog rows={rows} subject={subject} onClose={onClose} />;
}
