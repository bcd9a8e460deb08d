import { keyOf, type ObjectRef } from '@windlass/manifest';
import type {
  Application,
  ApplicationTree,
  HealthStatus,
  HealthStatusCode,
  ResourceNode,
  ResourceStatus,
} from '@windlass/model';

/** An object of an application, whether Git asks for it, the cluster has it, or both. */
export interface Resource extends ObjectRef {
  readonly key: string;
  readonly version: string;
  readonly health?: HealthStatus;
  /** For what the application manages itself. */
  readonly managed?: ResourceStatus;
  /** For what is in the cluster. */
  readonly live?: ResourceNode;
  readonly isOrphan: boolean;
}

/** Worst first. */
export const HEALTH_ORDER: readonly HealthStatusCode[] = [
  'Degraded',
  'Missing',
  'Unknown',
  'Progressing',
  'Suspended',
  'Healthy',
];

/** The API leaves out an empty group or namespace. */
export function refIn({ group = '', kind = '', namespace = '', name = '' }: Partial<ObjectRef>): ObjectRef {
  return { group, kind, namespace, name };
}

export function keyIn(ref: Partial<ObjectRef>): string {
  return keyOf(refIn(ref));
}

/** In the order of kinds and names. Without a tree, it is what the status alone tells. */
export function resourcesOf({ status }: Application, tree: ApplicationTree | undefined): Resource[] {
  const managed = new Map(status?.resources?.map((listed) => [keyIn(listed), listed]));
  const own = new Map(tree?.nodes?.map((node) => [keyIn(node), node]));
  const orphans = new Map(tree?.orphanedNodes?.map((node) => [keyIn(node), node]));
  return [...new Map<string, ResourceStatus | ResourceNode>([...orphans, ...own, ...managed])]
    .map(([key, named]): Resource => {
      const [listed, live] = [managed.get(key), own.get(key) ?? orphans.get(key)];
      const health = live ? live.health : listed?.health;
      const isOrphan = !listed && !own.has(key);
      return { ...refIn(named), key, version: named.version ?? '', health, managed: listed, live, isOrphan };
    })
    .sort((a, b) => byName.compare(a.kind, b.kind) || byName.compare(a.name, b.name));
}

const byName = new Intl.Collator('en', { numeric: true });

/** One of the facts that the tree holds of an object, such as a pod's `Node`. */
export function infoOf({ live }: Resource, name: string): string | undefined {
  return live?.info?.find((item) => item.name === name)?.value;
}

/** A rank, from 0 for the most urgent. It is Infinity for a resource that needs no attention. */
export function urgencyOf({ health, managed }: Resource): number {
  if (health?.status && !['Healthy', 'Suspended'].includes(health.status)) return HEALTH_ORDER.indexOf(health.status);
  return managed?.status === 'OutOfSync' ? HEALTH_ORDER.length : Infinity;
}

export function isPod({ group, kind }: Resource): boolean {
  return group === '' && kind === 'Pod';
}

/** All that the owners have made, at any depth. Owner references may form a cycle. */
export function descendantsOf(owners: readonly Resource[], resources: readonly Resource[]): Resource[] {
  const children = new Map<string, Resource[]>();
  for (const resource of resources) {
    for (const key of (resource.live?.parentRefs ?? []).map(keyIn)) {
      children.set(key, [...(children.get(key) ?? []), resource]);
    }
  }
  const found = new Set(owners);
  for (const { key } of found) for (const child of children.get(key) ?? []) found.add(child);
  return [...found].slice(owners.length);
}

/** How the API's routes for a single object name it. */
export function queryOf({ group, version, kind, namespace, name }: Resource): Record<string, string> {
  return { group, version, kind, namespace, resourceName: name };
}
