import type { Hold } from '@windlass/model';
import { counted } from '../wording.ts';

export const HOLDS = '/api/v1/holds';

export type TargetKind = 'application' | 'selector' | 'cluster';

type TargetRequest = Partial<Record<'name' | 'appNamespace' | 'project' | 'selector' | 'cluster', string>>;

export function requestFor(kind: TargetKind, text: string): TargetRequest {
  if (kind !== 'application') return { [kind]: text };
  const slash = text.indexOf('/');
  return slash < 0 ? { name: text } : { appNamespace: text.slice(0, slash), name: text.slice(slash + 1) };
}

/** Names a hold that is in force, to release it. Its cluster may have been renamed since. */
export function targetOf({ application, appNamespace, selector, projects, server }: Hold): TargetRequest {
  if (application) return { name: application, appNamespace };
  return selector ? { selector, project: projects?.length === 1 ? projects[0] : undefined } : { cluster: server };
}

export function describeTarget({ application, selector, cluster }: Hold): string {
  if (application) return `application ${application}`;
  return selector ? `selector ${selector}` : `cluster ${cluster ?? ''}`;
}

export function describeReach({ selector, projects, applications }: Hold): string {
  const scope = selector && projects?.length ? ` in ${projects.join(', ')}` : '';
  return counted(applications?.length ?? 0, 'application') + scope;
}
