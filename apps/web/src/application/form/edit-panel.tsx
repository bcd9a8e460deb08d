import { useState, type ReactNode } from 'react';
import { toast } from '../../ui/index.ts';
import { useApplication } from '../context.ts';
import type { PanelProps } from '../params.ts';
import { DraftPanel } from './draft-panel.tsx';
import { draftOf } from './draft.ts';
import { saveEdit } from './save.ts';

export function EditPanel({ onClose }: PanelProps): ReactNode {
  const { app } = useApplication();
  const [first] = useState(() => draftOf(app));
  const onSaved = (): void => {
    const set = app.metadata.ownerReferences?.find(({ kind }) => kind === 'ApplicationSet');
    if (set) toast('warning', 'Saved', `The ApplicationSet ${set.name} generates this application, and may undo it.`);
    else toast('success', 'Saved');
    onClose();
  };
  return (
    <DraftPanel
      title={`Edit ${app.metadata.name}`}
      isNew={false}
      first={first}
      save={(draft, validate) => saveEdit(app, first, draft, { validate })}
      onSaved={onSaved}
      onClose={onClose}
    />
  );
}
