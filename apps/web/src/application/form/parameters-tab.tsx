import { jsonEqual, type JsonObject } from '@windlass/manifest';
import { sourcesOf, type Application } from '@windlass/model';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/index.ts';
import { useUnsaved } from '../../code/index.ts';
import { Button, ErrorNotice, Form } from '../../ui/index.ts';
import { useApplication, useMay } from '../context.ts';
import { Section } from '../section.tsx';
import { repositoryName } from '../source/repository-pages.ts';
import { DraftContext } from '../../form/draft-context.ts';
import { draftOf, sourcePathsOf } from './draft.ts';
import { saveEdit } from './save.ts';
import { ToolFields } from './tool-fields.tsx';

export function ParametersTab(): ReactNode {
  const { app } = useApplication();
  const [saves, setSaves] = useState({ count: 0, first: draftOf(app) });
  const restart = (from = app): void => setSaves({ count: saves.count + 1, first: draftOf(from) });
  return <ParametersForm key={saves.count} first={saves.first} onEnd={restart} />;
}

function ParametersForm({ first, onEnd }: { first: JsonObject; onEnd: (saved?: Application) => void }): ReactNode {
  const { app } = useApplication();
  const [draft, update] = useState(first);
  const mayUpdate = useMay('update');
  const saving = useAction(() => saveEdit(app, first, draft), { done: 'Saved', onDone: onEnd });
  const isChanged = !jsonEqual(draft, first);
  useUnsaved(isChanged);
  const titles = sourcesOf(app.spec).map(
    ({ name, repoURL, chart, path }) => name || [repositoryName(repoURL), chart ?? path].filter(Boolean).join(' · '),
  );
  return (
    <Form onSubmit={() => saving.run()}>
      <fieldset className="stack" disabled={!mayUpdate}>
        <DraftContext value={{ draft, update }}>
          {sourcePathsOf(draft).map((at, index) => (
            <Section key={index} title={titles[index] ?? 'Source'}>
              <ToolFields at={at} />
            </Section>
          ))}
        </DraftContext>
      </fieldset>
      {isChanged && (
        <div className="stack form-bar">
          <ErrorNotice error={saving.error} />
          <div className="row app-buttons">
            <Button onClick={() => onEnd()}>Discard</Button>
            <Button type="submit" variant="primary" busy={saving.pending}>
              Save
            </Button>
          </div>
        </div>
      )}
    </Form>
  );
}
