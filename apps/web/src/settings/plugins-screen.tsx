import type { ReactNode } from 'react';
import { useApi } from '../api/index.ts';
import { useSession } from '../session/session.ts';
import { type Column, Loaded, Notice, Table } from '../ui/index.ts';
import { SettingsPage } from './settings-page.tsx';

const COLUMNS: Column<{ name: string; place: number }>[] = [
  { header: 'Order', width: '80px', cell: ({ place }) => place },
  { header: 'Name', cell: ({ name }) => name },
];

export function PluginsScreen(): ReactNode {
  const plugins = useApi<{ plugins?: { name: string }[] }>('/api/v1/settings/plugins');
  const empty = { title: 'No plugins', hint: 'A plugin runs in a cmp-sidecar, which the chart’s plugins value adds.' };
  return (
    <SettingsPage section="plugins" narrow>
      <DeclaredPluginsNotice />
      <Loaded from={plugins} empty={{ ...empty, when: (reply) => !reply.plugins?.length }}>
        {({ plugins: all = [] }) => (
          <Table
            label="Plugins"
            columns={COLUMNS}
            rows={all.map(({ name }, index) => ({ name, place: index + 1 }))}
            rowKey={({ name }) => name}
          />
        )}
      </Loaded>
    </SettingsPage>
  );
}

export function DeclaredPluginsNotice(): ReactNode {
  const declared = useSession().settings.configManagementPlugins ?? [];
  if (declared.length === 0) return null;
  return (
    <Notice tone="warning" title="argocd-cm still declares plugins, which never run">
      Move {declared.map(({ name }) => name).join(', ')} to a cmp-sidecar, then remove{' '}
      <code>configManagementPlugins</code>.
    </Notice>
  );
}
