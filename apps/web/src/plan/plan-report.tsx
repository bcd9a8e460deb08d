import type { Plan, PlanRemark } from '@windlass/model';
import { CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Badge, Button, CopyButton, Notice, State, type Tone } from '../ui/index.ts';
import { ACTIONS, Change } from './change.tsx';

const AT_ONCE = 50;

export function PlanReport({ plan }: { plan: Plan }): ReactNode {
  const { changes, errors, warnings } = plan;
  const [shown, setShown] = useState(AT_ONCE);
  return (
    <>
      <Summary plan={plan} />
      <Remarks tone="danger" title="The plan is incomplete" remarks={errors} />
      <Remarks tone="warning" title="Worth knowing" remarks={warnings} />
      {changes.length + errors.length === 0 && (
        <State kind="empty" icon={CircleCheck} title="No changes">
          The merge would change nothing in the applications that you may see.
        </State>
      )}
      {changes.slice(0, shown).map((change, index) => (
        <Change key={index} change={change} />
      ))}
      {changes.length > shown && (
        <Button onClick={() => setShown(shown + AT_ONCE)}>Show more of the remaining {changes.length - shown}</Button>
      )}
    </>
  );
}

function Summary({ plan: { revision, head, into, base, changes, markdown = '' } }: { plan: Plan }): ReactNode {
  const badges = Object.entries(ACTIONS).map(([action, look]) => {
    const entries = changes.filter((change) => change.action === action);
    const count = entries.reduce((sum, { apps }) => sum + (apps.length || 1), 0);
    return count > 0 && <Badge key={action} {...look}>{`${count} to ${action}`}</Badge>;
  });
  return (
    <div className="plan-summary row">
      {badges}
      <span className="grow muted">
        Merging <span className="mono">{`${revision} (${head.slice(0, 7)})`}</span> into{' '}
        <span className="mono">{`${into} (${base.slice(0, 7)})`}</span>
      </span>
      <span className="muted" aria-hidden>
        Markdown
      </span>
      <CopyButton text={markdown} label="Copy as Markdown" />
    </div>
  );
}

function Remarks({ tone, title, remarks }: { tone: Tone; title: string; remarks: PlanRemark[] }): ReactNode {
  if (remarks.length === 0) return null;
  return (
    <Notice tone={tone} title={title}>
      <ul className="plan-remarks">
        {remarks.map(({ app, message }, index) => (
          <li key={index}>
            {app && <strong>{app}: </strong>}
            {message}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
