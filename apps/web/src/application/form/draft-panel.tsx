import '../application.css';
import { jsonEqual, toYaml, type JsonObject } from '@windlass/manifest';
import type { Application } from '@windlass/model';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/index.ts';
import { readObject, YamlEditor } from '../../code/index.ts';
import { Button, Checkbox, ConfirmDialog, ErrorNotice, Segmented, SidePanel } from '../../ui/index.ts';
import { ApplicationFields } from './application-fields.tsx';
import { DraftContext } from '../../form/draft-context.ts';

const MODES = [
  { value: 'form', label: 'Form' },
  { value: 'yaml', label: 'YAML' },
] as const;

interface DraftPanelProps {
  title: string;
  isNew: boolean;
  first: JsonObject;
  save: (draft: JsonObject, validate: boolean) => Promise<Application>;
  onSaved: (app: Application) => void;
  onClose: () => void;
}

/** A form and a YAML editor for one and the same draft. */
export function DraftPanel({ title, isNew, first, save, onSaved, onClose }: DraftPanelProps): ReactNode {
  const [draft, update] = useState(first);
  const [text, setText] = useState<string>();
  const [problem, setProblem] = useState<Error>();
  const [validate, setValidate] = useState(true);
  const [isLeaving, setLeaving] = useState(false);
  const current = (): JsonObject => (text === undefined ? draft : readObject(text));
  const saving = useAction(() => save(current(), validate), { onDone: onSaved });
  const switchTo = (mode: 'form' | 'yaml'): void => {
    try {
      update(current());
      setText(mode === 'yaml' ? (text ?? toYaml(draft)) : undefined);
      setProblem(undefined);
    } catch (error) {
      setProblem(error as Error);
    }
  };
  const isChanged = text === undefined ? !jsonEqual(draft, first) : text !== toYaml(first);
  const leave = (): void => (isChanged ? setLeaving(true) : onClose());
  const submit = (): void => {
    setProblem(undefined);
    saving.run();
  };
  const footer = (
    <div className="stack grow">
      <ErrorNotice error={problem ?? saving.error} />
      <div className="row">
        <div className="grow">
          <Checkbox
            label="Check that the source renders"
            checked={validate}
            onChange={({ target }) => setValidate(target.checked)}
          />
        </div>
        <Button onClick={leave}>Cancel</Button>
        <Button type="submit" variant="primary" busy={saving.pending}>
          {isNew ? 'Create' : 'Save'}
        </Button>
      </div>
    </div>
  );
  const modes = (
    <Segmented label="Edit as" options={MODES} value={text === undefined ? 'form' : 'yaml'} onChange={switchTo} />
  );
  return (
    <>
      <SidePanel title={title} actions={modes} footer={footer} onClose={leave} onSubmit={submit}>
        <DraftContext value={{ draft, update }}>
          {text === undefined ? (
            <ApplicationFields isNew={isNew} />
          ) : (
            <YamlEditor label="The Application" text={text} onChange={setText} />
          )}
        </DraftContext>
      </SidePanel>
      {isLeaving && (
        <ConfirmDialog
          title="Discard your changes?"
          confirm="Discard"
          onConfirm={() => Promise.resolve().then(onClose)}
          onClose={() => setLeaving(false)}
        >
          <p>They have not been saved.</p>
        </ConfirmDialog>
      )}
    </>
  );
}
