import './status.css';
import {
  CircleArrowUp,
  CircleCheck,
  CircleDashed,
  CircleHelp,
  CirclePause,
  CircleX,
  Clock,
  Heart,
  HeartCrack,
  LoaderCircle,
  type LucideIcon,
  Trash2,
} from 'lucide-react';
import type { ReactNode } from 'react';

export type Tone = 'success' | 'warning' | 'danger' | 'info' | 'paused' | 'neutral';

interface Look {
  tone: Tone;
  icon: LucideIcon;
}

const UNKNOWN: Look = { tone: 'neutral', icon: CircleHelp };
const BUSY: Look = { tone: 'info', icon: LoaderCircle };
const DONE: Look = { tone: 'success', icon: CircleCheck };
const FAILED: Look = { tone: 'danger', icon: CircleX };
const WAITING: Look = { tone: 'neutral', icon: Clock };

/** Health, sync, operation, result and connection states. Within each set, no two tones share a shape. */
const LOOKS = new Map<string, Look>([
  ['Healthy', { tone: 'success', icon: Heart }],
  ['Progressing', BUSY],
  ['Degraded', { tone: 'danger', icon: HeartCrack }],
  ['Suspended', { tone: 'paused', icon: CirclePause }],
  ['Missing', { tone: 'warning', icon: CircleDashed }],
  ['Synced', DONE],
  ['OutOfSync', { tone: 'warning', icon: CircleArrowUp }],
  ['Running', BUSY],
  ['Syncing', BUSY],
  ['Terminating', { ...BUSY, tone: 'warning' }],
  ['Deleting', { tone: 'danger', icon: Trash2 }],
  ['Succeeded', DONE],
  ['Successful', DONE],
  ['Failed', FAILED],
  ['Error', FAILED],
  ['SyncFailed', FAILED],
  ['Pruned', { tone: 'neutral', icon: Trash2 }],
  ['PruneSkipped', { tone: 'warning', icon: CirclePause }],
  ['Pending', WAITING],
  ['Waiting', WAITING],
]);

export function lookOf(status: string | undefined): Look {
  return LOOKS.get(status ?? '') ?? UNKNOWN;
}

/** For where there is no room for the word. Screen readers and the mouse still get it. */
export function StatusIcon({ value }: { value: string | undefined }): ReactNode {
  const { tone, icon: Icon } = lookOf(value);
  return (
    <span className={`status tone-${tone}`} role="img" aria-label={value || 'Unknown'} title={value || 'Unknown'}>
      <Icon />
    </span>
  );
}

/** An icon and a word: the status itself, unless children say it better. */
export function Status({
  value,
  badge,
  children,
}: {
  value: string | undefined;
  badge?: boolean;
  children?: ReactNode;
}): ReactNode {
  const { tone, icon: Icon } = lookOf(value);
  return (
    <span className={`${badge ? 'badge' : 'status'} tone-${tone}`}>
      <Icon />
      {children ?? (value || 'Unknown')}
    </span>
  );
}

export function Badge({
  tone = 'neutral',
  icon: Icon,
  title,
  children,
}: {
  tone?: Tone;
  icon?: LucideIcon;
  title?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <span className={`badge tone-${tone}`} title={title}>
      {Icon && <Icon />}
      <span className="truncate">{children}</span>
    </span>
  );
}
