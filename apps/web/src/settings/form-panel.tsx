import type { JsonObject } from '@windlass/manifest';
import { type ReactNode, useState } from 'react';
import { useAction } from '../api/index.ts';
import { DraftContext } from '../form/draft-context.ts';
import { Button, Dialog, ErrorNotice, SidePanel } from '../ui/index.ts';

interface FormPanelProps {
  title: string;
  /** The verb on the button. */
  submit?: string;
  /** The form edits this one path at a time, so what it has no control for is saved as it was. */
  first?: object;
  /** For a few fields: a dialog, not a panel. */
  small?: boolean;
  save: (draft: JsonObject) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** It stays open, with what was typed, if the server refuses. */
export function FormPanel({
  title,
  submit = 'Save',
  first = {},
  small,
  save,
  onClose,
  children,
}: FormPanelProps): ReactNode {
  const [draft, update] = useState(first as JsonObject);
  const saving = useAction(() => save(draft), { onDone: onClose });
  const Frame = small ? Dialog : SidePanel;
  const footer = (
    <div className="stack grow">
      <ErrorNotice error={saving.error} />
      <div className="row">
        <div className="grow" />
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" variant="primary" busy={saving.pending}>
          {submit}
        </Button>
      </div>
    </div>
  );
  return (
    <Frame title={title} footer={footer} onClose={onClose} onSubmit={() => saving.run()}>
      <DraftContext value={{ draft, update }}>{children}</DraftContext>
    </Frame>
  );
}
