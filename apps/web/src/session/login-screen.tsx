import './login.css';
import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { api, apiUrl, BASE_PATH, useAction } from '../api/index.ts';
import logo from '../shell/logo.svg';
import { Button, ErrorNotice, Field, Form, Input, Loaded, Notice } from '../ui/index.ts';
import { returnPath } from './return-path.ts';
import { useSettings } from './session.ts';

/** Nothing from its URL is ever shown, so a link cannot put words on this page. */
export function LoginScreen(): ReactNode {
  const settings = useSettings();
  const [query] = useSearchParams();
  const { expired } = (useLocation().state ?? {}) as { expired?: boolean };
  const destination = returnPath(query.get('return_url'), document.baseURI);
  return (
    <main className="login">
      <title>Log in · Windlass</title>
      <div className="login-card stack">
        <img src={logo} alt="" width={40} height={40} />
        <h1>Log in to Windlass</h1>
        {expired && <Notice tone="info">Your session has ended. Log in to go on where you were.</Notice>}
        <Loaded from={settings}>
          {({ oidcConfig, userLoginsDisabled }) => (
            <>
              {oidcConfig && (
                <a className="button button-primary" href={apiUrl('/auth/login', { return_url: `.${destination}` })}>
                  Log in with {oidcConfig.name || 'single sign-on'}
                </a>
              )}
              {oidcConfig && !userLoginsDisabled && <p className="login-or">or</p>}
              {!userLoginsDisabled && <PasswordLogin destination={destination} isOnlyWay={!oidcConfig} />}
              {!oidcConfig && userLoginsDisabled && (
                <Notice tone="warning">
                  No way to log in is switched on. Ask your administrator to set up single sign-on or an account.
                </Notice>
              )}
            </>
          )}
        </Loaded>
      </div>
    </main>
  );
}

function PasswordLogin({ destination, isOnlyWay }: { destination: string; isOnlyWay: boolean }): ReactNode {
  const logIn = useAction((form: FormData) => api.post('/api/v1/session', Object.fromEntries(form)), {
    // A new page forgets what was read for whoever was here before.
    onDone: () => location.replace(BASE_PATH + destination),
  });
  return (
    <Form onSubmit={logIn.run}>
      <Field label="Username">
        <Input name="username" autoComplete="username" autoCapitalize="none" required autoFocus={isOnlyWay} />
      </Field>
      <Field label="Password">
        <Input name="password" type="password" autoComplete="current-password" required />
      </Field>
      <ErrorNotice error={logIn.error} />
      <Button type="submit" variant={isOnlyWay ? 'primary' : 'secondary'} busy={logIn.pending}>
        Log in
      </Button>
    </Form>
  );
}
