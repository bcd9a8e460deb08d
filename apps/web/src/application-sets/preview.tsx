import { toYaml } from '@windlass/manifest';
import type { Application } from '@windlass/model';
import { Check, Eye, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, useAction } from '../api/index.ts';
import { useFirst } from '../ui/show-more.tsx';
import { DiffView, readObject, YamlEditor } from '../code/index.ts';
import type { List } from '../ui/cells.tsx';
import { Badge, Button, ErrorNotice, SidePanel, State } from '../ui/index.ts';
import { type Outcome, outcomesOf } from './outcome.ts';
import type { SetProps } from './set-props.ts';

const LOOKS = {
  delete: { tone: 'danger', icon: Trash2, children: 'No longer generated' },
  create: { tone: 'success', icon: Plus, children: 'New' },
  update: { tone: 'warning', icon: Pencil, children: 'Changed' },
  keep: { tone: 'neutral', icon: Check, children: 'Unchanged' },
} as const;

/** Runs the generators on the spec, as it is or edited, and stores nothing. */
export function Preview({ set }: SetProps): ReactNode {
  const { name, namespace } = set.metadata;
  const [text, setText] = useState(() => toYaml(set.spec));
  const [outcomes, setOutcomes] = useState<Outcome[]>();
  const preview = useAction(
    async () => {
      const applicationSet = { metadata: { name, namespace }, spec: readObject(text) };
      const [generated, live] = await Promise.all([
        api.post<{ applications?: Application[] }>('/api/v1/applicationsets/generate', { applicationSet }),
        api.get<List<Application>>('/api/v1/applications', {
          query: { appNamespace: namespace, fields: 'items.metadata,items.spec' },
        }),
      ]);
      return outcomesOf(set, live.items ?? [], generated.applications ?? []);
    },
    { onDone: setOutcomes },
  );
  return (
    <>
      <div className="row">
        <p className="grow muted">Edit the spec to see what would come, change and go. Nothing is saved.</p>
        <Button variant="primary" icon={Eye} busy={preview.pending} onClick={() => preview.run()}>
          Preview
        </Button>
      </div>
      <ErrorNotice error={preview.error} />
      <YamlEditor label="The set’s spec" text={text} onChange={setText} />
      {outcomes && <Outcomes outcomes={outcomes} onClose={() => setOutcomes(undefined)} />}
    </>
  );
}

function Outcomes({ outcomes, onClose }: { outcomes: Outcome[]; onClose: () => void }): ReactNode {
  const [shown, more] = useFirst(outcomes, 25);
  const tally = Object.entries(LOOKS).flatMap(([kind, { children }]) => {
    const { length } = outcomes.filter(({ action }) => action === kind);
    return length > 0 ? `${length} ${children.toLowerCase()}` : [];
  });
  return (
    <SidePanel wide title="What the spec generates" subtitle={tally.join(', ')} onClose={onClose}>
      {outcomes.length === 0 && <State kind="empty" title="It generates no applications" />}
      {shown.map(({ name, action, live, desired }) => (
        <div key={name} className="stack">
          <div className="row">
            <strong>{name}</strong>
            <Badge {...LOOKS[action]} />
          </div>
          {action !== 'keep' && <DiffView label={name} before={live} after={desired} titles={['Live', 'Generated']} />}
        </div>
      ))}
      {more}
    </SidePanel>
  );
}
