import './shell.css';
import { lazy, type ReactNode, Suspense } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import { ROUTES } from '../routes.ts';
import { SessionGate } from '../session/session-gate.tsx';
import { State, Toasts } from '../ui/index.ts';
import { CustomStyles } from './custom-styles.tsx';
import { Frame } from './frame.tsx';
import { NotFound } from './not-found.tsx';
import { useAppliedTheme } from './theme.ts';

const LoginScreen = lazy(async () => ({ default: (await import('../session/login-screen.tsx')).LoginScreen }));

export function App(): ReactNode {
  useAppliedTheme();
  return (
    <Suspense fallback={<State kind="loading" />}>
      <Routes>
        <Route path="/login" Component={LoginScreen} />
        <Route
          element={
            <SessionGate>
              <Frame />
            </SessionGate>
          }
        >
          <Route index element={<Navigate to="/applications" replace />} />
          {Object.entries(ROUTES).map(([path, Screen]) => (
            <Route key={path} path={path} Component={Screen} />
          ))}
          <Route path="*" Component={NotFound} />
        </Route>
      </Routes>
      <Toasts />
      <CustomStyles />
    </Suspense>
  );
}
