import { type RepoCreds, type Repository, sourcesOf } from '@windlass/model';
import { Pencil, Plus, RefreshCw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, path, useAction, useApi, useCanI } from '../../api/index.ts';
import { Badge, Button, type Column, ConfirmDialog, Loaded, Table } from '../../ui/index.ts';
import { SearchableTable } from '../../ui/searchable-table.tsx';
import { actionsColumn, Connection, hasNoItems, type List } from '../../ui/cells.tsx';
import { Opener, RowOpener } from '../../ui/opener.tsx';
import { SettingsPage } from '../settings-page.tsx';
import { Users } from '../users.tsx';
import { ConnectPanel } from './connect-panel.tsx';

const REPOSITORIES = '/api/v1/repositories';

const bare = (url: string): string => url.toLowerCase().replace(/(\.git)?\/*$/, '');
const typeOf = ({ type }: { type?: string }): ReactNode => <Badge>{type || 'git'}</Badge>;

const COLUMNS: Column<Repository>[] = [
  { header: 'Repository', cell: ({ repo }) => <span className="message-text">{repo}</span> },
  { header: 'Type', cell: typeOf },
  { header: 'Name', cell: ({ name }) => name },
  { header: 'Project', cell: ({ project }) => project || <span className="muted">All</span> },
  { header: 'Connection', width: '30%', cell: ({ connectionState }) => <Connection state={connectionState} /> },
  actionsColumn((repository) => <RepositoryActions repository={repository} />),
];

const TEMPLATE_COLUMNS: Column<RepoCreds>[] = [
  { header: 'URL prefix', cell: ({ url }) => <span className="message-text">{url}</span> },
  { header: 'Type', cell: typeOf },
  { header: 'Username', cell: ({ username }) => username },
  actionsColumn(({ url }) => (
    <RowOpener label={`Remove ${url}`} icon={Trash2}>
      {(close) => (
        <ConfirmDialog
          title="Remove these credentials?"
          confirm="Remove"
          items={[url]}
          onConfirm={() => api.delete(path`/api/v1/repocreds/${url}`)}
          onClose={close}
        >
          <Users
            uses={(spec) => sourcesOf(spec).some(({ repoURL }) => bare(repoURL).startsWith(bare(url)))}
            consequence="may lose access"
          />
        </ConfirmDialog>
      )}
    </RowOpener>
  )),
];

export function RepositoriesScreen(): ReactNode {
  const repositories = useApi<List<Repository>>(REPOSITORIES);
  const templates = useApi<List<RepoCreds>>('/api/v1/repocreds');
  const test = useAction(() => api.get(REPOSITORIES, { query: { forceRefresh: true } }), { failed: 'Not tested' });
  const actions = (
    <>
      <Button icon={RefreshCw} busy={test.pending} onClick={() => test.run()}>
        Test connections
      </Button>
      <Opener label="New template" icon={Plus} allowed={useCanI('repositories', 'create')}>
        {(close) => <ConnectPanel isTemplate onClose={close} />}
      </Opener>
      {/* A right in one project is enough, and the server says so if there is none. */}
      <Opener primary label="Connect a repository" icon={Plus}>
        {(close) => <ConnectPanel onClose={close} />}
      </Opener>
    </>
  );
  const empty = {
    when: hasNoItems,
    title: 'No repositories',
    hint: 'A public repository works without being connected.',
  };
  return (
    <SettingsPage section="repos" actions={actions}>
      <Loaded from={repositories} empty={empty}>
        {({ items }) => (
          <SearchableTable
            label="Repositories"
            columns={COLUMNS}
            rows={items ?? []}
            rowKey={({ project, repo }) => `${project} ${repo}`}
            textsOf={({ repo, name, project }) => [repo, name, project]}
          />
        )}
      </Loaded>
      {(templates.error ?? Boolean(templates.data?.items?.length)) && (
        <>
          <h2>Credential templates</h2>
          <Loaded from={templates}>
            {({ items }) => (
              <Table
                label="Credential templates"
                columns={TEMPLATE_COLUMNS}
                rows={items ?? []}
                rowKey={({ url }) => url}
              />
            )}
          </Loaded>
        </>
      )}
    </SettingsPage>
  );
}

function RepositoryActions({ repository }: { repository: Repository }): ReactNode {
  const { repo, project } = repository;
  const remove = (): Promise<unknown> =>
    api.delete(path`/api/v1/repositories/${repo}`, { query: { appProject: project } });
  return (
    <>
      <RowOpener label={`Edit ${repo}`} icon={Pencil}>
        {(close) => <ConnectPanel current={repository} onClose={close} />}
      </RowOpener>
      <RowOpener label={`Disconnect ${repo}`} icon={Trash2}>
        {(close) => (
          <ConfirmDialog
            title="Disconnect this repository?"
            confirm="Disconnect"
            items={[`The credentials and options of ${repo}`]}
            onConfirm={remove}
            onClose={close}
          >
            <p>Nothing that is deployed is deleted.</p>
            <Users
              uses={(spec) => sourcesOf(spec).some(({ repoURL }) => bare(repoURL) === bare(repo))}
              consequence="may lose access to it"
            />
          </ConfirmDialog>
        )}
      </RowOpener>
    </>
  );
}
