import './messages.css';
import { CircleAlert, Inbox, LoaderCircle, Lock, type LucideIcon, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDisconnected } from '../api/connection.ts';
import type { ApiError, Loadable } from '../api/index.ts';
import { Button } from './button.tsx';

const KINDS = {
  loading: { icon: LoaderCircle, title: 'Loading…' },
  empty: { icon: Inbox, title: 'Nothing here yet' },
  error: { icon: CircleAlert, title: 'This could not be loaded' },
  forbidden: { icon: Lock, title: 'You do not have access to this' },
  disconnected: { icon: WifiOff, title: 'The server cannot be reached' },
};

interface StateProps {
  kind: keyof typeof KINDS;
  title?: string;
  icon?: LucideIcon;
  action?: ReactNode;
  children?: ReactNode;
}

/** Fills the place of content that is not there, and says why. */
export function State({
  kind,
  title = KINDS[kind].title,
  icon: Icon = KINDS[kind].icon,
  action,
  children,
}: StateProps): ReactNode {
  return (
    <div className={`state state-${kind}`} role={kind === 'error' ? 'alert' : 'status'}>
      <Icon className={kind === 'loading' ? 'spin' : undefined} />
      <strong>{title}</strong>
      {children && <p className="muted">{children}</p>}
      {action}
    </div>
  );
}

export function ErrorState({ error, retry }: { error: ApiError; retry?: () => void }): ReactNode {
  const action = retry && <Button onClick={retry}>Try again</Button>;
  switch (error.code) {
    case 'Disconnected':
      return (
        <State kind="disconnected" action={action}>
          This page keeps trying, and goes on by itself.
        </State>
      );
    case 'PermissionDenied':
      return (
        <State kind="forbidden">
          It does not exist, or your roles do not cover it. The server said: {error.message}
        </State>
      );
    case 'NotFound':
      return (
        <State kind="empty" title="Not found">
          {error.message}
        </State>
      );
    default:
      return (
        <State kind="error" action={action}>
          {error.message}
        </State>
      );
  }
}

interface LoadedProps<Data> {
  from: Loadable<Data>;
  /** What to show instead of the children, for data that amounts to nothing. */
  empty?: { when: (data: Data) => boolean; title: string; hint?: ReactNode; action?: ReactNode };
  children: (data: Data) => ReactNode;
}

/** Shows data, or else the loading, empty, error, forbidden or disconnected state. Old data outlasts a passing failure. */
export function Loaded<Data>({ from: { data, error, reload }, empty, children }: LoadedProps<Data>): ReactNode {
  const isDisconnected = useDisconnected();
  if (error && (data === undefined || !error.isTransient)) return <ErrorState error={error} retry={reload} />;
  if (data === undefined) return <State kind={isDisconnected ? 'disconnected' : 'loading'} />;
  if (!empty?.when(data)) return children(data);
  return (
    <State kind="empty" title={empty.title} action={empty.action}>
      {empty.hint}
    </State>
  );
}
