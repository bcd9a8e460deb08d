import { jsonEqual } from '@windlass/manifest';
import type { SyncWindow } from '@windlass/model';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../../api/index.ts';
import type { ControlSpecs } from '../../form/controls.tsx';
import { listOf } from '../../form/rows.ts';
import { Badge, type Column, ConfirmDialog, State, Status, Table } from '../../ui/index.ts';
import { actionsColumn, linesOf } from '../../ui/cells.tsx';
import { Opener, RowOpener } from '../../ui/opener.tsx';
import { ProjectEditor, type ProjectProps, routeOf, saveProject, withSpec } from './project-editor.tsx';

const EVERY_MS = 30_000;

const SPECS: ControlSpecs = {
  kind: { label: 'Kind', required: true, suggestions: ['allow', 'deny'] },
  schedule: { label: 'Schedule', required: true, placeholder: '0 22 * * *', hint: 'When it opens, as cron.' },
  duration: { label: 'Duration', required: true, placeholder: '8h' },
  timeZone: { label: 'Time zone', placeholder: 'UTC', suggestions: Intl.supportedValuesOf('timeZone') },
  description: { label: 'Description', wide: true },
  applications: { label: 'Applications', as: listOf('Name or pattern') },
  namespaces: { label: 'Namespaces', as: listOf('Namespace or pattern') },
  clusters: { label: 'Clusters', as: listOf('Cluster or pattern') },
  andOperator: { label: 'All of the lists must match', as: 'flag' },
  manualSync: { label: 'People may still sync', as: 'flag' },
  syncOverrun: { label: 'A running sync may finish', as: 'flag' },
};

const whenOf = ({ schedule = '', duration = '', timeZone }: SyncWindow): string =>
  `${schedule} ${timeZone || 'UTC'}, for ${duration}`;

const targetsOf = (window: SyncWindow): string[] =>
  (['applications', 'namespaces', 'clusters'] as const).flatMap((list) =>
    window[list]?.length ? `${list}: ${window[list].join(', ')}` : [],
  );

export function Windows({ project, mayUpdate }: ProjectProps): ReactNode {
  const { name, resourceVersion } = project.metadata;
  const { syncWindows: windows = [] } = project.spec;
  const open = useApi<{ windows?: SyncWindow[] }>(`${routeOf(name)}/syncwindows`, {
    everyMs: EVERY_MS,
    version: resourceVersion,
  });
  const isOpen = (window: SyncWindow): boolean => open.data?.windows?.some((each) => jsonEqual(each, window)) ?? false;
  const editor = (index: number, close: () => void): ReactNode => (
    <ProjectEditor
      title="Sync window"
      project={project}
      at={['spec', 'syncWindows', index]}
      specs={SPECS}
      onClose={close}
    />
  );
  const remove = (window: SyncWindow): Promise<unknown> =>
    saveProject(name, withSpec(project, { syncWindows: windows.filter((each) => each !== window) }));
  const columns: Column<SyncWindow>[] = [
    { header: 'Kind', cell: ({ kind }) => <Badge tone={kind === 'deny' ? 'warning' : 'success'}>{kind}</Badge> },
    { header: 'When', cell: whenOf },
    {
      header: 'Now',
      cell: (window) =>
        open.data &&
        (isOpen(window) ? <Status value="Successful">Active</Status> : <Status value="Waiting">Inactive</Status>),
    },
    { header: 'Applies to', cell: (window) => linesOf(targetsOf(window)) },
    { header: 'Manual syncs', cell: ({ manualSync }) => (manualSync ? 'Always' : 'As automated ones') },
    { header: 'Description', cell: ({ description }) => description },
    actionsColumn((window) => (
      <>
        <RowOpener label={`Edit ${whenOf(window)}`} icon={Pencil} allowed={mayUpdate}>
          {(close) => editor(windows.indexOf(window), close)}
        </RowOpener>
        <RowOpener label={`Delete ${whenOf(window)}`} icon={Trash2} allowed={mayUpdate}>
          {(close) => (
            <ConfirmDialog
              title="Delete this sync window?"
              confirm="Delete"
              items={[`${window.kind} ${whenOf(window)}`]}
              onConfirm={() => remove(window)}
              onClose={close}
            />
          )}
        </RowOpener>
      </>
    )),
  ];
  return (
    <>
      <div className="row">
        <Opener label="New window" icon={Plus} allowed={mayUpdate}>
          {(close) => editor(windows.length, close)}
        </Opener>
      </div>
      {windows.length > 0 ? (
        <Table
          label="Sync windows"
          columns={columns}
          rows={windows}
          rowKey={(window, index) => `${index} ${whenOf(window)}`}
        />
      ) : (
        <State kind="empty" title="No sync windows">
          Its applications may sync at any time.
        </State>
      )}
    </>
  );
}
