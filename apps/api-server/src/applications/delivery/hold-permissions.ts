import type { HoldTarget } from '@windlass/delivery';
import { parseLabelSelector } from '@windlass/go-syntax';
import type { Application } from '@windlass/model';
import type { Permission, PermissionContext } from '../../access/permission.ts';
import { onCluster } from '../../clusters/permissions.ts';
import { Refusal } from '../../methods/refusal.ts';
import { onApplication } from '../permissions.ts';

const LONGEST_SELECTOR = 1000;

type TargetRequest = Partial<Record<'name' | 'appNamespace' | 'project' | 'selector' | 'cluster', string>>;
type Purpose = 'place' | 'release';

export interface GrantedTarget {
  readonly target: HoldTarget;
  /** If the target is one application. */
  readonly application?: Application;
}

/** Demands the right to sync whatever an application's or a selector's hold may stop, or to update a cluster. */
export function onHoldTarget(purpose: Purpose): Permission<TargetRequest, GrantedTarget> {
  return {
    async check(request, context) {
      const { name, project, cluster } = request;
      const selector = request.selector?.trim();
      if ([name, selector, cluster].filter(Boolean).length !== 1)
        throw new Refusal('InvalidArgument', 'a hold is on one application, one selector or one cluster');
      if (selector) return { target: selectorTarget(selector, project, context) };
      if (!cluster) return applicationTarget(request, purpose, context);
      if (project) throw new Refusal('InvalidArgument', 'a hold on a cluster cannot be limited to a project');
      const query = cluster.includes('://') ? { server: cluster } : { name: cluster };
      const { value } = await onCluster('update').check(query, context);
      return { target: { cluster: value.name || cluster, server: value.server } };
    },
  };
}

async function applicationTarget(
  request: TargetRequest,
  purpose: Purpose,
  context: PermissionContext,
): Promise<GrantedTarget> {
  const { access, applications } = context;
  const ref = applications.refOf(request.name ?? '', request.appNamespace);
  const target = { application: ref.name, appNamespace: ref.namespace };
  // A hold outlasts its application, which then has no project to ask about.
  const mayBeOrphan =
    purpose === 'release' && access.can('applications', 'sync', applications.policyObjectOf('*', ref));
  if (mayBeOrphan && !(await applications.find(ref, { fresh: true }))) return { target };
  const application = await onApplication(['get', 'sync']).check(request, context);
  return { target: { ...target, projects: [application.spec.project || 'default'] }, application };
}

/** A selector also holds what matches later, so it counts only in the projects all of whose applications the caller may sync. */
function selectorTarget(selector: string, project: string | undefined, context: PermissionContext): HoldTarget {
  const { access, registry } = context;
  const maySync = (name: string): boolean => access.can('applications', 'sync', `${name}/*`);
  const known = registry.projectNames();
  const projects = (project ? [project] : known).filter(maySync).sort();
  if (projects.length === 0) access.require('applications', 'sync', `${project || '*'}/*`);
  if (project && !known.includes(project)) throw new Refusal('NotFound', `project "${project}" does not exist`);
  if (selector.length > LONGEST_SELECTOR)
    throw new Refusal('InvalidArgument', `a selector has at most ${LONGEST_SELECTOR} characters`);
  parseLabelSelector(selector);
  const isEverywhere = !project && projects.length === known.length && maySync('*');
  return isEverywhere ? { selector } : { selector, projects };
}
