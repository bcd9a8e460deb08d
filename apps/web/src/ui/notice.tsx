import './messages.css';
import { CircleAlert, CircleCheck, CirclePause, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from './status.tsx';

export const TONE_ICONS: Record<Tone, LucideIcon> = {
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
  info: Info,
  paused: CirclePause,
  neutral: Info,
};

interface NoticeProps {
  tone: Tone;
  title?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

/** A message in the flow of a page. */
export function Notice({ tone, title, action, children }: NoticeProps): ReactNode {
  const Icon = TONE_ICONS[tone];
  return (
    <div className={`notice tone-${tone}`} role={tone === 'danger' ? 'alert' : 'status'}>
      <Icon />
      <div className="grow">
        {title && <strong className="notice-title">{title}</strong>}
        {children}
      </div>
      {action}
    </div>
  );
}

/** Why an action failed, in the server's words. Nothing, without an error. */
export function ErrorNotice({ error }: { error: Error | undefined }): ReactNode {
  return error && <Notice tone="danger">{error.message}</Notice>;
}
