import type { CloudEvent } from '@windlass/bus';
import type { Resource } from '../access/access.ts';
import type { Permission } from '../access/permission.ts';
import type { Audit } from './audit-trail.ts';

export type AnyEvent = CloudEvent<Partial<Audit>>;

/** An event on no one application or project is for those who may see everything of its kind. By the method's service. */
const EVERYTHING_OF = new Map<string | undefined, [Resource, string]>([
  ['application', ['applications', '*/*']],
  ['applicationset', ['applicationsets', '*/*']],
  ['certificate', ['certificates', '*']],
  ['cluster', ['clusters', '*']],
  ['gpgkey', ['gpgkeys', '*']],
  ['hold', ['applications', '*/*']],
  ['project', ['projects', '*']],
  ['repocreds', ['repositories', '*']],
  ['repository', ['repositories', '*']],
]);

/** Grants a test of whether the caller may see what an event is about. */
export const onEachEvent: Permission<unknown, (event: AnyEvent) => boolean> = {
  check:
    (_input, { access, applications }) =>
    ({ data: { project, namespace = '', application, method } }) => {
      if (project && application) {
        return access.can(
          'applications',
          'get',
          applications.policyObjectOf(project, { namespace, name: application }),
        );
      }
      if (project) return access.can('projects', 'get', project);
      const [resource, object] = EVERYTHING_OF.get(method?.split('.')[0]) ?? ['accounts', '*'];
      return access.can(resource, 'get', object);
    },
};
