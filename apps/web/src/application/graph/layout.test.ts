import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { resourcesOf } from '../resources/resource.ts';
import { application, node } from '../testing/applications.ts';
import { branchesOf } from './branches.ts';
import { cellAfter, crossLinksOf, layoutOf } from './layout.ts';
import { byOwnership, byTraffic } from './links.ts';

function laidOut(nodes, { links = byOwnership, opened = [], matches = () => true, isGrouped = true } = {}) {
  const network = links(resourcesOf(application(), { nodes }));
  return { network, ...layoutOf(branchesOf(network, { matches, isGrouped }), new Map(opened)) };
}

const labelOf = ({ branch }) => branch.resource?.name ?? `${branch.children.length} ${branch.kind}`;
const picture = ({ cells }) => cells.map((cell) => `${cell.row},${cell.column} ${labelOf(cell)}`);
const many = (length, make) => Array.from({ length }, (_, index) => make(index));

const web = node('Deployment', 'web');
const current = node('ReplicaSet', 'web-3', { parents: [web] });
const shop = [
  web,
  ...[1, 2].map((index) => node('ReplicaSet', `web-${index}`, { parents: [web] })),
  current,
  ...['a', 'b'].map((name) => node('Pod', name, { parents: [current], networkingInfo: { labels: { app: 'web' } } })),
  node('Service', 'front', { networkingInfo: { targetLabels: { app: 'web' } } }),
];

describe('the layout of the graph', () => {
  it('puts a chain on one row, and old revisions in a group after it', () => {
    expect(picture(laidOut(shop))).toEqual(['0,0 web', '0,1 web-3', '0,2 a', '1,2 b', '2,1 2 ReplicaSet', '3,0 front']);
  });

  it('hides what is below a closed resource', () => {
    expect(picture(laidOut(shop, { opened: [['/Deployment/shop/web', false]] }))).toEqual(['0,0 web', '1,0 front']);
  });

  it('keeps the way to a match, and nothing else', () => {
    const layout = laidOut(shop, { matches: ({ name }) => name === 'b' });
    expect(picture(layout)).toEqual(['0,0 web', '0,1 web-3', '0,2 b']);
    expect(layout.cells.map(({ branch }) => branch.isMatch)).toEqual([false, false, true]);
  });

  it('folds 1,000 nodes into groups, and still shows the way to the one that is failing', () => {
    const nodes = many(250, (index) => {
      const owner = node('Deployment', `d${index}`);
      const set = node('ReplicaSet', `r${index}`, { parents: [owner] });
      const pod = node('Pod', `p${index}`, { parents: [set], health: index === 123 ? 'Degraded' : 'Healthy' });
      return [owner, set, pod, node('ConfigMap', `c${index}`)];
    }).flat();
    const layout = laidOut(nodes);
    expect(picture(layout)).toEqual(['0,0 250 ConfigMap', '1,0 250 Deployment', '1,1 d123', '1,2 r123', '1,3 p123']);
    expect(laidOut(nodes, { opened: [[layout.cells[0].branch.id, true]] }).rows).toBe(251);
  });

  it('follows traffic from an Ingress to pods, and links a second Service across', () => {
    const door = node('Ingress', 'door', { networkingInfo: { targetRefs: [node('Service', 'front')] } });
    const metrics = node('Service', 'metrics', { networkingInfo: { targetLabels: { app: 'web' } } });
    const layout = laidOut([...shop, door, metrics, node('Service', 'outside')], { links: byTraffic });
    expect(picture(layout)).toEqual(['0,0 door', '0,1 front', '0,2 a', '1,2 b', '2,0 metrics', '3,0 outside']);
    expect(crossLinksOf(layout, layout.network).map((link) => link.map(labelOf).join(' > '))).toEqual([
      'metrics > a',
      'metrics > b',
    ]);
  });

  it('gives each resource one cell of its own that the arrow keys reach, whatever owns what', () => {
    const owners = fc.array(fc.array(fc.nat(24), { maxLength: 2 }), { minLength: 1, maxLength: 20 });
    const property = fc.property(owners, (parentsOf) => {
      const nodes = parentsOf.map((parents, index) =>
        node('Thing', `t${index}`, { parents: parents.map((parent) => node('Thing', `t${parent}`)) }),
      );
      const layout = laidOut(nodes, { isGrouped: false });
      expect(layout.cells.map(labelOf).sort()).toEqual(nodes.map(({ name }) => name).sort());
      expect(new Set(layout.cells.map(({ row, column }) => `${row},${column}`)).size).toBe(nodes.length);
      const reached = new Set([layout.cells[0]]);
      for (const cell of reached)
        for (const key of ['ArrowDown', 'ArrowRight']) reached.add(cellAfter(key, layout, cell));
      expect(reached.size).toBe(nodes.length);
    });
    fc.assert(property, { seed: 1 });
  });
});
