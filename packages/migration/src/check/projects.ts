import { projectDefects } from '@windlass/policy';
import { different, type Examiner } from '../findings.ts';

/** Where Argo CD passes over a defect, such as a window in an unknown time zone, Windlass takes the strict reading. */
export const projects: Examiner = (inventory) =>
  inventory.projects.map((project) => ({
    kind: 'project',
    name: project.metadata.name,
    remarks: projectDefects(project).map(different),
  }));
