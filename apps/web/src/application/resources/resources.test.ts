import { describe, expect, it } from '@jest/globals';
import { application, listed, node } from '../testing/applications.ts';
import { formatFilter, parseFilter, passes } from './filter.ts';
import { resourcesOf } from './resource.ts';

const app = application({
  status: {
    resources: [
      listed('Service', 'web', { health: { status: 'Progressing' } }),
      listed('Role', 'system:reader', { status: 'OutOfSync', health: { status: 'Missing' } }),
    ],
  },
});
const resources = resourcesOf(app, {
  nodes: [
    node('Service', 'web', { health: 'Healthy' }),
    node('Pod', 'web-10', { health: 'Degraded' }),
    node('Pod', 'web-2', { health: 'Healthy' }),
  ],
  orphanedNodes: [node('Secret', 'stray')],
});

describe("an application's resources", () => {
  it('joins the status with the tree, whose health is the newer', () => {
    expect(resources.map(({ key, health, isOrphan }) => [key, health?.status, isOrphan])).toEqual([
      ['/Pod/shop/web-2', 'Healthy', false],
      ['/Pod/shop/web-10', 'Degraded', false],
      ['/Role/shop/system:reader', 'Missing', false],
      ['/Secret/shop/stray', undefined, true],
      ['/Service/shop/web', 'Healthy', false],
    ]);
  });

  it.each([
    ['kind:Pod,health:Degraded', ['web-10']],
    ['kind:Role,kind:Secret', ['system:reader', 'stray']],
    ['sync:OutOfSync', ['system:reader']],
    ['name:m:READ', ['system:reader']],
    ['name:w*0', ['web-10']],
    ['name:(', []],
    ['namespace:other', []],
  ])('filters by %s', (text, names) => {
    const filter = parseFilter(text);
    expect(resources.filter((resource) => passes(filter, resource)).map(({ name }) => name)).toEqual(names);
    expect(formatFilter(filter)).toBe(text);
  });

  it('passes over terms that it does not know', () => {
    expect(formatFilter(parseFilter('constructor:x,kind:,,nonsense'))).toBe('');
  });
});
