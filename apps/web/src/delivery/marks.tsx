import type { ApplicationCondition, ConditionType } from '@windlass/model';
import { CirclePause, Hourglass, Pin, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '../ui/index.ts';

const MARKS: { type: ConditionType; word: string; tone: Tone; icon: LucideIcon }[] = [
  { type: 'Held', word: 'Held', tone: 'paused', icon: CirclePause },
  { type: 'Pinned', word: 'Pinned', tone: 'paused', icon: Pin },
  { type: 'WaitingForDependencies', word: 'Waiting', tone: 'neutral', icon: Hourglass },
];

/** Why an application of the fleet does not follow Git. Where it is `compact`, only the mouse and screen readers get the words. */
export function DeliveryMarks({
  conditions,
  compact,
}: {
  conditions?: ApplicationCondition[];
  compact?: boolean;
}): ReactNode {
  return MARKS.map(({ type, word, tone, icon: Icon }) => {
    const message = conditions?.find((each) => each.type === type)?.message;
    if (!message) return null;
    return compact ? (
      <span key={type} className={`status tone-${tone}`} role="img" aria-label={message} title={message}>
        <Icon />
      </span>
    ) : (
      <Badge key={type} tone={tone} icon={Icon} title={message}>
        {word}
      </Badge>
    );
  });
}
