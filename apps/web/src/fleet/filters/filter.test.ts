import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { rowOf } from '../row.ts';
import { sorted } from '../sorting.ts';
import { countsOf } from './facets.ts';
import { choosing, filtered, filterIn } from './filter.ts';
import { matchesGlob } from './patterns.ts';

const CLUSTERS = [{ name: 'europe', server: 'https://eu.example.com' }];
const row = (name, { labels, status, ...spec }) =>
  rowOf({ metadata: { name, namespace: 'argocd', labels }, spec, status }, CLUSTERS);

const ROWS = [
  row('cart', {
    project: 'shop',
    labels: { env: 'prod', team: 'pay' },
    destination: { server: 'https://eu.example.com', namespace: 'shop-prod' },
    source: { repoURL: 'https://git.example.com/shop.git', path: 'cart', targetRevision: 'v2' },
    syncPolicy: { automated: {} },
    status: { health: { status: 'Healthy' }, sync: { status: 'Synced' }, operationState: { phase: 'Succeeded' } },
  }),
  row('mail', {
    project: 'shop',
    labels: { env: 'dev' },
    destination: { name: 'europe', namespace: 'shop-dev' },
    sources: [{ repoURL: 'https://charts.example.com', chart: 'mail' }, { repoURL: 'https://git.example.com/values' }],
    syncPolicy: { automated: { enabled: false } },
    status: { health: { status: 'Degraded' }, sync: { status: 'OutOfSync' }, operationState: { phase: 'Failed' } },
  }),
  row('new', { destination: { server: 'https://kubernetes.default.svc' } }),
];

const names = (rows) => rows.map(({ name }) => name).join(' ');

describe('the filters of the fleet', () => {
  it.each([
    ['', 'cart mail new'],
    ['proj=default', 'new'],
    ['health=Degraded,Unknown', 'mail new'],
    ['health=Degraded&sync=Synced', ''],
    ['autoSync=Disabled', 'mail new'],
    ['operation=Sync failed', 'mail'],
    ['namespace=shop-*', 'cart mail'],
    ['cluster=europe', 'cart mail'],
    ['cluster=https://eu.example.com', 'cart mail'],
    ['cluster=in-cluster%2520(https%253A%252F%252Fkubernetes.default.svc)', 'new'],
    ['repo=*/values', 'mail'],
    ['targetRevision=HEAD', 'mail'],
    ['targetRevision=100%', ''],
    ['labels=env%253Dprod,env%253Ddev', 'cart mail'],
    ['labels=env%253Ddev,team', ''],
    ['labels=!team', 'mail new'],
    ['labels=env!=prod', 'mail new'],
    ['labels=env in (dev%252C test)', 'mail'],
    ['labels=env notin (dev)', 'cart new'],
    ['labels=constructor', ''],
    ['search=SHOP  dev', 'mail'],
    ['showFavorites=true', 'cart'],
  ])('?%s leaves "%s"', (query, expected) => {
    expect(names(filtered(ROWS, filterIn(new URLSearchParams(query)), ['argocd/cart']))).toBe(expected);
  });

  it("counts a facet's choices under the other filters", () => {
    const rows = filtered(ROWS, filterIn(new URLSearchParams('proj=shop&health=Healthy')), [], 'health');
    expect(Object.fromEntries(countsOf('health', rows))).toEqual({ Healthy: 1, Degraded: 1 });
  });

  it('keeps any choice through the URL', () => {
    const property = fc.property(fc.array(fc.string({ minLength: 1 })), (values) => {
      const url = String(new URLSearchParams(choosing('annotations', values)));
      expect(filterIn(new URLSearchParams(url)).chosen.annotations).toEqual(values);
    });
    fc.assert(property, { seed: 1 });
  });

  it('matches a glob as a regular expression would', () => {
    const text = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 });
    const property = fc.property(text('ab*'), text('ab'), (pattern, subject) => {
      expect(matchesGlob(pattern, subject)).toBe(new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(subject));
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  it.each([
    ['-name', 'new mail cart'],
    ['health', 'new mail cart'],
    ['project', 'new cart mail'],
    ['constructor', 'cart mail new'],
  ])('sorts by %s', (sort, expected) => {
    expect(names(sorted(ROWS, sort))).toBe(expected);
  });
});
