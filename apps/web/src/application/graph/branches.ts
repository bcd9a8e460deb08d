import { urgencyOf, type Resource } from '../resources/resource.ts';
import type { Network } from './links.ts';

/** More siblings of one kind than this become a group. */
const MOST_ALIKE = 8;

/** Kinds that are kept for rolling back, and say nothing once they have no pods. */
const REVISIONS = new Set(['ReplicaSet', 'ControllerRevision']);

interface Stem {
  readonly id: string;
  readonly children: readonly Branch[];
  /** That of the most urgent resource at or below it. */
  readonly urgency: number;
}

export interface ResourceBranch extends Stem {
  readonly resource: Resource;
  /** False for one that is there only because a match descends from it. */
  readonly isMatch: boolean;
}

export interface GroupBranch extends Stem {
  readonly kind: string;
  readonly isIdle: boolean;
  readonly children: readonly ResourceBranch[];
}

export type Branch = ResourceBranch | GroupBranch;

export interface Shaping {
  readonly matches: (resource: Resource) => boolean;
  readonly isGrouped: boolean;
}

/** A forest that holds each resource once, under the first parent that reaches it. Parents may form a cycle. */
export function branchesOf({ resources, parents }: Network, { matches, isGrouped }: Shaping): Branch[] {
  const children = new Map(resources.map(({ key }): [string, Resource[]] => [key, []]));
  const parentsOf = ({ key }: Resource): string[] => (parents.get(key) ?? []).filter((each) => children.has(each));
  for (const resource of resources) for (const parent of parentsOf(resource)) children.get(parent)?.push(resource);

  const placed = new Set<string>();
  const grow = (siblings: readonly Resource[], parentId: string): Branch[] => {
    const branches = siblings.flatMap((resource): ResourceBranch[] => {
      if (placed.has(resource.key)) return [];
      placed.add(resource.key);
      const below = grow(children.get(resource.key) ?? [], resource.key);
      const [isMatch, urgency] = [matches(resource), Math.min(urgencyOf(resource), mostUrgent(below))];
      return isMatch || below.length > 0 ? [{ id: resource.key, resource, isMatch, urgency, children: below }] : [];
    });
    return isGrouped ? grouped(branches, parentId) : branches;
  };
  // Whatever the roots do not reach is part of a cycle.
  return grow([...resources.filter((resource) => parentsOf(resource).length === 0), ...resources], '');
}

function grouped(siblings: readonly ResourceBranch[], parentId: string): Branch[] {
  const groups = new Map<string, GroupBranch & { children: ResourceBranch[] }>();
  for (const branch of siblings) {
    const { group, kind } = branch.resource;
    const isIdle = parentId !== '' && REVISIONS.has(kind) && branch.children.length === 0;
    const id = `${parentId}|${group}/${kind}|${isIdle ? 'idle' : 'all'}`;
    const alike = groups.get(id) ?? { id, kind, isIdle, urgency: Infinity, children: [] };
    groups.set(id, alike);
    alike.children.push(branch);
  }
  return [...groups.values()]
    .sort((a, b) => Number(a.isIdle) - Number(b.isIdle))
    .flatMap((group): Branch[] =>
      group.children.length > (group.isIdle ? 1 : MOST_ALIKE)
        ? [{ ...group, urgency: mostUrgent(group.children) }]
        : group.children,
    );
}

function mostUrgent(branches: readonly Branch[]): number {
  return branches.reduce((most, { urgency }) => Math.min(most, urgency), Infinity);
}
