import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { Navigate, useLocation } from 'react-router';
import { refusedLogins } from '../api/connection.ts';
import { ErrorState, State } from '../ui/index.ts';
import { SessionContext, useSettings, useUser } from './session.ts';

/** Shows its children to those who may use the API, and sends the others to log in. */
export function SessionGate({ children }: { children: ReactNode }): ReactNode {
  const user = useUser();
  const settings = useSettings();
  const [wasRefused, setRefused] = useState(false);
  useEffect(() => refusedLogins.subscribe(() => setRefused(true)), []);
  const { pathname, search } = useLocation();
  const session = useMemo(
    () => user.data && settings.data && { user: user.data, settings: settings.data },
    [user.data, settings.data],
  );

  if (wasRefused || (session && !session.settings.controllerNamespace)) {
    const query = new URLSearchParams({ return_url: pathname + search });
    return <Navigate to={`/login?${query}`} state={{ expired: session?.user.loggedIn }} replace />;
  }
  if (session) return <SessionContext value={session}>{children}</SessionContext>;
  const error = user.error ?? settings.error;
  return error ? <ErrorState error={error} retry={() => location.reload()} /> : <State kind="loading" />;
}
