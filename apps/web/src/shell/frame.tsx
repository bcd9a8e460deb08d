import { type ReactNode, Suspense } from 'react';
import { Outlet, useLocation } from 'react-router';
import { State } from '../ui/index.ts';
import { Connection } from './connection.tsx';
import { CrashBoundary } from './crash-boundary.tsx';
import { Sidebar } from './sidebar.tsx';

export function Frame(): ReactNode {
  const { pathname } = useLocation();
  return (
    <div className="frame">
      <Sidebar />
      <main id="main" tabIndex={-1}>
        <Connection />
        <CrashBoundary resetOn={pathname}>
          <Suspense fallback={<State kind="loading" />}>
            <Outlet />
          </Suspense>
        </CrashBoundary>
      </main>
    </div>
  );
}
