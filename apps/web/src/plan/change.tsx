import type { PlanAction, PlannedChange } from '@windlass/model';
import { Pencil, Plus, Trash2, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { applicationPage } from '../paths.ts';
import { Badge, Card, Notice, type Tone } from '../ui/index.ts';
import { Hunks } from './hunks.tsx';

const APPS_AT_ONCE = 20;

export const ACTIONS: Record<PlanAction, { tone: Tone; icon: LucideIcon }> = {
  delete: { tone: 'danger', icon: Trash2 },
  create: { tone: 'success', icon: Plus },
  update: { tone: 'info', icon: Pencil },
};

export function Change({ change }: { change: PlannedChange }): ReactNode {
  const { action, kind, name, namespaces, apps, set, notes, diff } = change;
  const object = `${kind} ${namespaces.length === 1 ? `${namespaces.join()}/` : ''}${name}`;
  const title = (
    <span className="plan-title row">
      <Badge {...ACTIONS[action]}>{action}</Badge> {object}
    </span>
  );
  return (
    <Card title={title}>
      {set ? <p className="muted">By the ApplicationSet {set}</p> : <Holders apps={apps} />}
      {notes.map((note) => (
        <Notice key={note.message} tone="paused">
          {note.apps.length < apps.length && `In ${note.apps.join(', ')}: `}
          {note.message}
        </Notice>
      ))}
      <Hunks label={`The diff of ${object}`} diff={diff} />
    </Card>
  );
}

function Holders({ apps }: { apps: string[] }): ReactNode {
  const links = (
    <p className="plan-apps">
      <span className="muted">In</span>
      {apps.map((app) => {
        const [name = '', namespace] = app.split('/').reverse();
        return (
          <Link key={app} to={applicationPage({ namespace, name })}>
            {app}
          </Link>
        );
      })}
    </p>
  );
  if (apps.length <= APPS_AT_ONCE) return links;
  return (
    <details>
      <summary>{apps.length} applications</summary>
      {links}
    </details>
  );
}
