import { sourcesOf, type ApplicationSource } from '@windlass/model';
import { Rocket } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api, useAction } from '../../api/index.ts';
import { Button, Checkbox, ErrorNotice, Field, Input, Notice, SidePanel } from '../../ui/index.ts';
import { addressOf, useApplication } from '../context.ts';
import { useUrlParams } from '../../state/url-params.ts';
import { SHOW, type PanelProps } from '../params.ts';
import { Section } from '../section.tsx';
import { repositoryName } from '../source/repository-pages.ts';
import { useRevisionNames, useSettled } from '../source/suggestions.ts';
import { counted } from '../../wording.ts';
import { RetryFields, SyncOptionFields } from './option-fields.tsx';
import { PruneList } from './prune-list.tsx';
import { ResourcePicker } from './resource-picker.tsx';
import { firstChoice, syncRequestOf, type SyncChoice } from './sync-request.ts';

const FLAGS = [
  { key: 'prune', label: 'Prune', hint: 'Delete what is no longer in the source.' },
  { key: 'dryRun', label: 'Dry run', hint: 'Check everything, and change nothing.' },
  { key: 'applyOnly', label: 'Apply only', hint: 'Run no hooks.' },
  { key: 'force', label: 'Force', hint: 'Recreate what cannot be patched.' },
] as const;

/** `value` is `all`, or the key of the one resource to sync. */
export function SyncPanel({ value, onClose }: PanelProps): ReactNode {
  const { app, resources } = useApplication();
  const [params, show] = useUrlParams();
  const sources = sourcesOf(app.spec);
  const [choice, setChoice] = useState<SyncChoice>(() => ({
    ...firstChoice(app),
    revisions: sources.map((_, index) => (index === 0 && params.get('revision')) || ''),
    only: value === 'all' ? undefined : new Set([value]),
  }));
  const change = (changes: Partial<SyncChoice>): void => setChoice({ ...choice, ...changes });
  const revisions = useSettled(choice.revisions);
  const syncable = resources.filter(({ managed }) => managed && !managed.hook);
  const count = choice.only && syncable.filter(({ key }) => choice.only?.has(key)).length;
  const { route, query } = addressOf(app);
  const sync = useAction(() => api.post(`${route}/sync`, { ...query, ...syncRequestOf(choice, syncable) }), {
    onDone: () => show({ deploy: undefined, revision: undefined, node: undefined, ...SHOW.operation }),
  });
  const isDestructive = !choice.dryRun && (choice.prune || choice.force);
  const footer = (
    <div className="stack grow">
      <ErrorNotice error={sync.error} />
      <div className="row app-buttons">
        <Button onClick={onClose}>Cancel</Button>
        <Button
          type="submit"
          variant={isDestructive ? 'danger' : 'primary'}
          icon={Rocket}
          busy={sync.pending}
          disabled={count === 0}
          data-autofocus
        >
          {choice.dryRun ? 'Dry run' : 'Sync'} {count !== undefined && counted(count, 'resource')}
        </Button>
      </div>
    </div>
  );
  return (
    <SidePanel title={`Sync ${app.metadata.name}`} footer={footer} onClose={onClose} onSubmit={() => sync.run()}>
      {sources.map((source, index) => (
        <RevisionField
          key={index}
          source={source}
          label={sources.length > 1 ? `Revision of ${source.name || repositoryName(source.repoURL)}` : 'Revision'}
          value={choice.revisions[index] ?? ''}
          onChange={(revision) =>
            change({ revisions: sources.map((_, at) => (at === index ? revision : (choice.revisions[at] ?? ''))) })
          }
        />
      ))}
      <div className="field-columns">
        {FLAGS.map(({ key, ...texts }) => (
          <Checkbox
            key={key}
            {...texts}
            checked={choice[key]}
            onChange={({ target }) => change({ [key]: target.checked })}
          />
        ))}
      </div>
      {choice.prune && <PruneList revisions={revisions} only={choice.only} />}
      {choice.force && <Notice tone="warning">A resource that is deleted and created again loses what it held.</Notice>}
      <Section title="Resources">
        <ResourcePicker resources={syncable} only={choice.only} onChange={(only) => change({ only })} />
      </Section>
      <Section title="Options">
        <SyncOptionFields value={choice.options} onChange={(options) => change({ options })} />
        <RetryFields value={choice.retry} onChange={(retry) => change({ retry })} />
      </Section>
    </SidePanel>
  );
}

interface RevisionProps {
  source: ApplicationSource;
  label: string;
  value: string;
  onChange: (revision: string) => void;
}

function RevisionField({ source, label, value, onChange }: RevisionProps): ReactNode {
  const names = useRevisionNames(source, useApplication().app.spec.project);
  return (
    <Field label={label}>
      <Input
        placeholder={source.targetRevision || 'HEAD'}
        suggestions={names}
        value={value}
        onChange={({ target }) => onChange(target.value.trim())}
      />
    </Field>
  );
}
