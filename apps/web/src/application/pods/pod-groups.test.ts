import { describe, expect, it } from '@jest/globals';
import { resourcesOf } from '../resources/resource.ts';
import { application, node } from '../testing/applications.ts';
import { podGroupsOf } from './pod-groups.ts';

const web = node('Deployment', 'web');
const set = node('ReplicaSet', 'web-1', { parents: [web] });
const info = [{ name: 'Node', value: 'worker' }];
const pods = [
  node('Pod', 'a', { parents: [set], info }),
  node('Pod', 'b', { parents: [set], info, health: 'Degraded' }),
  node('Pod', 'lone'),
];
const resources = resourcesOf(application(), { nodes: [web, set, ...pods] });

describe('groups of pods', () => {
  it.each([
    ['node', ['worker: b a', 'Not scheduled: lone']],
    ['parentResource', ['web-1: b a', 'No owner: lone']],
    ['topLevelResource', ['web: b a', 'No owner: lone']],
  ])('by %s, with the failing pod first', (grouping, expected) => {
    const groups = podGroupsOf(resources, resources, grouping);
    expect(groups.map((group) => `${group.name}: ${group.pods.map(({ name }) => name).join(' ')}`)).toEqual(expected);
  });
});
