import type { AppProject, Cluster, Repository } from '@windlass/model';
import { LayoutGrid, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { api, useApi, useCanI } from '../../api/index.ts';
import { EventsAt } from '../../ui/events.tsx';
import { ManifestEditor } from '../../code/index.ts';
import { ButtonLink, Card, ConfirmDialog, Facts, Loaded } from '../../ui/index.ts';
import { PageTabs } from '../../ui/page-tabs.tsx';
import { linesOf } from '../../ui/cells.tsx';
import { Opener } from '../../ui/opener.tsx';
import { SettingsPage } from '../settings-page.tsx';
import { Users } from '../users.tsx';
import { routeOf, saveProject } from './project-editor.tsx';
import { Roles } from './roles.tsx';
import { Rules } from './rules.tsx';
import { Windows } from './windows.tsx';

interface Detailed {
  project: AppProject;
  globalProjects?: AppProject[];
  repositories?: Repository[];
  clusters?: Cluster[];
}

export function ProjectScreen(): ReactNode {
  const { name = '' } = useParams();
  const detailed = useApi<Detailed>(`${routeOf(name)}/detailed`);
  const mayUpdate = useCanI('projects', 'update', name);
  return (
    <SettingsPage
      section="projects"
      item={name}
      actions={detailed.data && <Actions project={detailed.data.project} />}
      fill
    >
      <Loaded from={detailed}>
        {({ project, ...extras }) => {
          const props = { project, mayUpdate };
          const { roles, syncWindows } = project.spec;
          const tabs = [
            {
              value: 'summary',
              label: 'Summary',
              content: (
                <>
                  <Rules {...props} />
                  <Extras {...extras} />
                </>
              ),
            },
            { value: 'roles', label: 'Roles', count: roles?.length, content: <Roles {...props} /> },
            { value: 'windows', label: 'Sync windows', count: syncWindows?.length, content: <Windows {...props} /> },
            {
              value: 'manifest',
              label: 'Manifest',
              content: (
                <ManifestEditor
                  label="The AppProject"
                  object={project}
                  onSave={mayUpdate ? (_, after) => saveProject(name, after) : undefined}
                />
              ),
            },
            { value: 'events', label: 'Events', content: <EventsAt route={`${routeOf(name)}/events`} /> },
          ];
          return <PageTabs label="Project" tabs={tabs} />;
        }}
      </Loaded>
    </SettingsPage>
  );
}

function Extras({ globalProjects = [], repositories = [], clusters = [] }: Omit<Detailed, 'project'>): ReactNode {
  if (globalProjects.length + repositories.length + clusters.length === 0) return null;
  return (
    <Card title="Declared elsewhere">
      <Facts
        items={[
          ['Inherits from', linesOf(globalProjects.map(({ metadata }) => metadata.name))],
          ['Its repositories', linesOf(repositories.map(({ repo }) => repo))],
          ['Its clusters', linesOf(clusters.map(({ server }) => server))],
        ]}
      />
    </Card>
  );
}

function Actions({ project: { metadata, spec } }: { project: AppProject }): ReactNode {
  const { name } = metadata;
  const navigate = useNavigate();
  const remove = async (): Promise<void> => {
    await api.delete(routeOf(name));
    await navigate('/settings/projects');
  };
  const going = [`The project ${name}`, ...(spec.roles ?? []).map((role) => `Its role ${role.name}, with any tokens`)];
  return (
    <>
      <ButtonLink icon={LayoutGrid} to={`/applications?${new URLSearchParams({ proj: name })}`}>
        Applications
      </ButtonLink>
      <Opener label="Delete" icon={Trash2} allowed={useCanI('projects', 'delete', name) && name !== 'default'}>
        {(close) => (
          <ConfirmDialog
            title="Delete this project?"
            confirm="Delete"
            items={going}
            typeToConfirm={name}
            onConfirm={remove}
            onClose={close}
          >
            <Users uses={({ project }) => project === name} consequence="must be moved or deleted first" />
          </ConfirmDialog>
        )}
      </Opener>
    </>
  );
}
