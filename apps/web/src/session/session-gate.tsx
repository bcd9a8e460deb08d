import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { Navigate, useLocation } from 'react-router';
import { refusedLogins } from '../api/connection.ts';
import { ErrorState, State } from '../ui/index.ts';
import { SessionContext, useSettings, useUser } from './session.ts';

/** Shows its children to those who may use the API, and sends the others to log in. */
export function SessionGate({ children }: { children: ReactNode }): ReactNode {
  const user = useUser();
  const settings = useSettings();
  // A 401 may be another host's answer, passed on. Only the server's word on the session ends it.
  const askAgain = useEffectEvent(() => [user, settings].forEach(({ reload }) => reload()));
  useEffect(() => refusedLogins.subscribe(() => askAgain()), []);
  const [wasLoggedIn, setWasLoggedIn] = useState(false);
  if (user.data?.loggedIn && !wasLoggedIn) setWasLoggedIn(true);
  const { pathname, search } = useLocation();
  const session = useMemo(
    () => user.data && settings.data && { user: user.data, settings: settings.data },
    [user.data, settings.data],
  );

  if (session && !session.settings.controllerNamespace) {
    const query = new URLSearchParams({ return_url: pathname + search });
    return <Navigate to={`/login?${query}`} state={{ expired: wasLoggedIn }} replace />;
  }
  if (session) return <SessionContext value={session}>{children}</SessionContext>;
  const error = user.error ?? settings.error;
  return error ? <ErrorState error={error} retry={() => location.reload()} /> : <State kind="loading" />;
}
