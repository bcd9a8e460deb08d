import { jsonEqual } from '@windlass/manifest';
import type { ReactNode } from 'react';
import { path } from '../../api/index.ts';
import { Badge, ButtonLink, Dialog, Loaded, Notice, Table, type Column } from '../../ui/index.ts';
import { useApplication, useApplicationApi } from '../context.ts';
import type { PanelProps } from '../params.ts';
import { blocksAutomation, type SyncWindow, type SyncWindows } from '../verdict/windows.ts';

const COLUMNS: Column<SyncWindow & { isActive: boolean }>[] = [
  { header: 'Kind', cell: ({ kind }) => kind },
  { header: 'Starts', cell: ({ schedule }) => <code>{schedule}</code> },
  { header: 'Lasts', cell: ({ duration }) => duration },
  { header: 'Syncs by hand', cell: ({ manualSync }) => (manualSync ? 'Allowed' : 'Follow the window') },
  { header: 'Now', cell: ({ isActive }) => (isActive ? <Badge tone="info">Active</Badge> : 'Inactive') },
];

/** What the windows come to just now. */
export function describeWindows(windows: SyncWindows): string {
  if (!windows.canSync) return 'All syncs blocked';
  return blocksAutomation(windows) ? 'Only syncs by hand' : 'Syncs allowed';
}

export function WindowsDialog({ onClose }: PanelProps): ReactNode {
  const project = useApplication().app.spec.project || 'default';
  const toProject = <ButtonLink to={path`/settings/projects/${project}?tab=windows`}>Open the project</ButtonLink>;
  return (
    <Dialog wide title="Sync windows" footer={toProject} onClose={onClose}>
      <Loaded
        from={useApplicationApi<SyncWindows>('/syncwindows')}
        empty={{ when: ({ assignedWindows }) => !assignedWindows?.length, title: 'No window limits this application' }}
      >
        {(windows) => (
          <>
            <Notice tone={blocksAutomation(windows) ? 'warning' : 'success'}>{describeWindows(windows)} now.</Notice>
            <Table
              label="Sync windows"
              columns={COLUMNS}
              rowKey={(_, index) => String(index)}
              rows={(windows.assignedWindows ?? []).map((window) => ({
                ...window,
                isActive: windows.activeWindows?.some((active) => jsonEqual(active, window)) ?? false,
              }))}
            />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
