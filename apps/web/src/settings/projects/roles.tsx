import type { ProjectRole } from '@windlass/model';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, path } from '../../api/index.ts';
import type { ControlSpecs } from '../../form/controls.tsx';
import { listOf } from '../../form/rows.ts';
import { Card, ConfirmDialog, Facts, State } from '../../ui/index.ts';
import { linesOf } from '../../ui/cells.tsx';
import { Opener, RowOpener } from '../../ui/opener.tsx';
import { Tokens } from '../tokens.tsx';
import { ProjectEditor, type ProjectProps, routeOf, saveProject, withSpec } from './project-editor.tsx';

function specsOf(project: string, role?: string): ControlSpecs {
  const examples = ['get', 'sync'].map(
    (action) => `p, proj:${project}:${role ?? 'NAME'}, applications, ${action}, ${project}/*, allow`,
  );
  return {
    name: { label: 'Name', required: true, disabled: role !== undefined },
    description: { label: 'Description' },
    policies: { label: 'Policies', as: listOf('Policy', examples) },
    groups: { label: 'Groups', as: listOf('Group') },
  };
}

export function Roles({ project, mayUpdate }: ProjectProps): ReactNode {
  const { roles = [] } = project.spec;
  return (
    <>
      <div className="row">
        <Opener label="New role" icon={Plus} allowed={mayUpdate}>
          {(close) => (
            <ProjectEditor
              title="New role"
              project={project}
              at={['spec', 'roles', roles.length]}
              specs={specsOf(project.metadata.name)}
              onClose={close}
            />
          )}
        </Opener>
      </div>
      {roles.length === 0 && (
        <State kind="empty" title="No roles">
          A role gives groups and tokens rights on this project’s applications.
        </State>
      )}
      {roles.map((role, index) => (
        <Role key={role.name} role={role} index={index} project={project} mayUpdate={mayUpdate} />
      ))}
    </>
  );
}

function Role({ role, index, project, mayUpdate }: ProjectProps & { role: ProjectRole; index: number }): ReactNode {
  const { name } = project.metadata;
  const route = routeOf(name) + path`/roles/${role.name}/token`;
  const tokens = (role.jwtTokens ?? []).map(({ id, iat, exp }) => ({ id, issuedAt: iat, expiresAt: exp }));
  const remove = (): Promise<unknown> =>
    saveProject(name, withSpec(project, { roles: project.spec.roles?.toSpliced(index, 1) }));
  const actions = (
    <>
      <RowOpener label={`Edit the role ${role.name}`} icon={Pencil} allowed={mayUpdate}>
        {(close) => (
          <ProjectEditor
            title={`Role ${role.name}`}
            project={project}
            at={['spec', 'roles', index]}
            specs={specsOf(name, role.name)}
            onClose={close}
          />
        )}
      </RowOpener>
      <RowOpener label={`Delete the role ${role.name}`} icon={Trash2} allowed={mayUpdate}>
        {(close) => (
          <ConfirmDialog
            title="Delete this role?"
            confirm="Delete"
            items={[`The role ${role.name}`, ...tokens.map(({ id, issuedAt }) => `Its token ${id ?? issuedAt}`)]}
            onConfirm={remove}
            onClose={close}
          />
        )}
      </RowOpener>
    </>
  );
  return (
    <Card title={role.name} actions={actions}>
      <Facts
        items={[
          ['Description', role.description],
          ['Policies', linesOf(role.policies, 'None')],
          ['Groups', linesOf(role.groups)],
        ]}
      />
      <Tokens
        holder={role.name}
        tokens={tokens}
        allowed={mayUpdate}
        create={(request) => api.post(route, request)}
        revoke={({ id, issuedAt = 0 }) => api.delete(`${route}/${issuedAt}`, { query: { id } })}
      />
    </Card>
  );
}
