import type { ReactNode } from 'react';
import { theme, THEME_CHOICES } from '../shell/theme.ts';
import { useStore } from '../state/store.ts';
import { Card, Segmented } from '../ui/index.ts';
import { SettingsPage } from './settings-page.tsx';

export function AppearanceScreen(): ReactNode {
  const chosen = useStore(theme);
  return (
    <SettingsPage section="appearance" narrow>
      <Card title="Theme">
        <div className="row">
          <Segmented label="Colours" options={THEME_CHOICES} value={chosen} onChange={(value) => theme.set(value)} />
        </div>
      </Card>
    </SettingsPage>
  );
}
