import type { AppProject } from '@windlass/model';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { api, path, useApi, useCanI } from '../../api/index.ts';
import { Controls, type ControlSpecs } from '../../form/controls.tsx';
import { type Column, Loaded } from '../../ui/index.ts';
import { SearchableTable } from '../../ui/searchable-table.tsx';
import { hasNoItems, type List } from '../../ui/cells.tsx';
import { FormPanel } from '../form-panel.tsx';
import { Opener } from '../../ui/opener.tsx';
import { SettingsPage } from '../settings-page.tsx';

const PROJECTS = '/api/v1/projects';

const pageOf = ({ metadata }: AppProject): string => path`/settings/projects/${metadata.name}`;

const COLUMNS: Column<AppProject>[] = [
  { header: 'Name', cell: (project) => <Link to={pageOf(project)}>{project.metadata.name}</Link> },
  { header: 'Description', width: '40%', cell: ({ spec }) => spec.description },
  { header: 'Sources', align: 'right', cell: ({ spec }) => spec.sourceRepos?.length ?? 0 },
  { header: 'Destinations', align: 'right', cell: ({ spec }) => spec.destinations?.length ?? 0 },
  { header: 'Roles', align: 'right', cell: ({ spec }) => spec.roles?.length ?? 0 },
  { header: 'Sync windows', align: 'right', cell: ({ spec }) => spec.syncWindows?.length ?? 0 },
];

const NEW: ControlSpecs = {
  'metadata.name': { label: 'Name', required: true, hint: 'It permits nothing until it has sources and destinations.' },
  'spec.description': { label: 'Description', wide: true },
};

export function ProjectsScreen(): ReactNode {
  const projects = useApi<List<AppProject>>(PROJECTS);
  const navigate = useNavigate();
  const create = async (project: object): Promise<void> => navigate(pageOf(await api.post(PROJECTS, { project })));
  const actions = (
    <Opener primary label="New project" icon={Plus} allowed={useCanI('projects', 'create')}>
      {(close) => (
        <FormPanel small title="New project" submit="Create" first={{ spec: {} }} save={create} onClose={close}>
          <Controls at={[]} specs={NEW} />
        </FormPanel>
      )}
    </Opener>
  );
  return (
    <SettingsPage section="projects" actions={actions}>
      <Loaded from={projects} empty={{ when: hasNoItems, title: 'No projects that you can see' }}>
        {({ items }) => (
          <SearchableTable
            label="Projects"
            columns={COLUMNS}
            rows={items ?? []}
            rowKey={({ metadata }) => metadata.name}
            textsOf={({ metadata, spec }) => [metadata.name, spec.description]}
            onRowClick={(project) => void navigate(pageOf(project))}
          />
        )}
      </Loaded>
    </SettingsPage>
  );
}
