import type { AppProject } from '@windlass/model';
import type { ReactNode } from 'react';
import { api, path } from '../../api/index.ts';
import { Controls, type ControlSpecs } from '../../form/controls.tsx';
import type { Path } from '../../form/values.ts';
import { FormPanel } from '../form-panel.tsx';

export interface ProjectProps {
  project: AppProject;
  mayUpdate: boolean;
}

export const routeOf = (name: string): string => path`/api/v1/projects/${name}`;

/** It carries the version that was read, so the server refuses it if somebody else has changed the project since. */
export function saveProject(name: string, project: object): Promise<unknown> {
  return api.put(routeOf(name), { project });
}

export function withSpec(project: AppProject, change: AppProject['spec']): AppProject {
  return { ...project, spec: { ...project.spec, ...change } };
}

interface EditorProps {
  title: string;
  project: AppProject;
  at: Path;
  specs: ControlSpecs;
  onClose: () => void;
}

/** Edits one part of a project. */
export function ProjectEditor({ title, project, at, specs, onClose }: EditorProps): ReactNode {
  return (
    <FormPanel
      title={title}
      first={project}
      save={(draft) => saveProject(project.metadata.name, draft)}
      onClose={onClose}
    >
      <Controls at={at} specs={specs} />
    </FormPanel>
  );
}
