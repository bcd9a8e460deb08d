import type { ApplicationCondition } from '@windlass/model';
import type { ReactNode } from 'react';
import { Dialog, Notice, RelativeTime, State, type Tone } from '../../ui/index.ts';
import { useApplication } from '../context.ts';
import type { PanelProps } from '../params.ts';

export function toneOf({ type }: ApplicationCondition): Tone {
  return type.endsWith('Error') ? 'danger' : 'warning';
}

export function ConditionsDialog({ onClose }: PanelProps): ReactNode {
  const conditions = useApplication().app.status?.conditions ?? [];
  return (
    <Dialog wide title="Conditions" onClose={onClose}>
      {conditions.length === 0 && <State kind="empty" title="No errors or warnings" />}
      {conditions.map((condition, index) => (
        <Notice
          key={index}
          tone={toneOf(condition)}
          title={condition.type}
          action={<RelativeTime time={condition.lastTransitionTime} />}
        >
          <p className="message-text">{condition.message}</p>
        </Notice>
      ))}
    </Dialog>
  );
}
