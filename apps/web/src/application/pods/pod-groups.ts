import { infoOf, isPod, keyIn, urgencyOf, type Resource } from '../resources/resource.ts';

export type Grouping = 'node' | 'parentResource' | 'topLevelResource';

export interface PodGroup {
  readonly id: string;
  readonly kind: string;
  readonly name: string;
  /** Those that need attention come first. */
  readonly pods: Resource[];
}

export function podGroupsOf(
  resources: readonly Resource[],
  shown: readonly Resource[],
  grouping: Grouping,
): PodGroup[] {
  const byKey = new Map(resources.map((resource) => [resource.key, resource]));
  const homeOf = (pod: Resource): Omit<PodGroup, 'pods'> => {
    const node = infoOf(pod, 'Node');
    if (grouping === 'node') return { id: node ?? '', kind: 'Node', name: node ?? 'Not scheduled' };
    // A set visits each member once, so a cycle of owners ends.
    const line = new Set([pod]);
    for (const { live } of line) line.add(byKey.get(keyIn(live?.parentRefs?.[0] ?? pod)) ?? pod);
    const owner = [...line].slice(1).at(grouping === 'parentResource' ? 0 : -1);
    return owner ? { id: owner.key, kind: owner.kind, name: owner.name } : { id: '', kind: 'Pod', name: 'No owner' };
  };
  const groups = new Map<string, PodGroup>();
  for (const pod of shown.filter(isPod).sort((a, b) => urgencyOf(a) - urgencyOf(b) || 0)) {
    const home = homeOf(pod);
    const group = groups.get(home.id) ?? { ...home, pods: [] };
    groups.set(home.id, group);
    group.pods.push(pod);
  }
  return [...groups.values()];
}
