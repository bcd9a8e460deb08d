import '../commands/commands.css';
import { type ReactNode, Suspense, useCallback, useState } from 'react';
import { Outlet, useLocation } from 'react-router';
import { Palette } from '../commands/palette.tsx';
import { ShortcutSheet } from '../commands/shortcut-sheet.tsx';
import { useShortcuts } from '../commands/use-shortcuts.ts';
import { StandingBy } from '../migration/standing-by.tsx';
import { State } from '../ui/index.ts';
import { Banner } from './banner.tsx';
import { Connection } from './connection.tsx';
import { CrashBoundary } from './crash-boundary.tsx';
import { Sidebar } from './sidebar.tsx';
import { useShellCommands } from './use-shell-commands.ts';

export function Frame(): ReactNode {
  const { pathname } = useLocation();
  const [overlay, setOverlay] = useState<'palette' | 'shortcuts'>();
  const openPalette = useCallback(() => setOverlay('palette'), []);
  const close = (): void => setOverlay(undefined);
  useShortcuts(openPalette);
  useShellCommands(() => setOverlay('shortcuts'));
  return (
    <div className="frame">
      <button
        type="button"
        className="skip-link button button-primary"
        onClick={() => document.querySelector('main')?.focus()}
      >
        Skip to content
      </button>
      <Sidebar openPalette={openPalette} />
      <main tabIndex={-1}>
        <Banner at="top" />
        <Connection />
        <StandingBy />
        <CrashBoundary resetOn={pathname}>
          <Suspense fallback={<State kind="loading" />}>
            <Outlet />
          </Suspense>
        </CrashBoundary>
        <Banner at="bottom" />
      </main>
      {overlay === 'palette' && <Palette onClose={close} />}
      {overlay === 'shortcuts' && <ShortcutSheet onClose={close} />}
    </div>
  );
}
