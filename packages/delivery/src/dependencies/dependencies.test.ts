import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { deletionWaitOf, dependencyProblemOf, obstaclesAmong, unreadinessOf, waitingNotice } from '../index.ts';
import { application, at, Fleet, NOW } from '../testing/fleet.ts';

const labels = { tier: 'data' };
const going = { finalizers: ['resources-finalizer.argocd.argoproj.io'], deletionTimestamp: at(-60) };
const namesOf = (apps) => apps.map(({ metadata }) => metadata.name).sort();

describe('what an application depends on', () => {
  it.each([
    ['db, cache,', ['argocd/db', 'argocd/cache']],
    ['team/queue', ['team/queue']],
    ['far', ['argocd/far']],
    ['tier=data', ['argocd/db', 'team/queue']],
    ['tier in (data, other)', ['argocd/db', 'team/queue']],
    ['tier!=data', ['argocd/plain']],
    ['tier=none', []],
    [' ', []],
  ])('"%s" means %j', (needs, expected) => {
    const web = application('web', { needs, labels });
    const { graph } = new Fleet(
      web,
      application('plain'),
      application('db', { labels }),
      application('far', { labels, server: 'far' }),
      application('queue', { labels, namespace: 'team' }),
    );
    expect(graph.dependenciesOf(web).map(({ namespace, name }) => `${namespace}/${name}`)).toEqual(expected);
  });

  it.each([
    [{ a: 'db; cache' }, 'is invalid: "db; cache" is not an application\'s name'],
    [{ a: 'tier=da ta' }, 'not a valid label value'],
    [{ a: Array.from({ length: 101 }, (_, index) => `app-${index}`).join() }, 'may name 100 applications'],
    [{ a: 'a' }, 'cycle: a -> a'],
    [{ a: 'b', b: 'c', c: 'd,a', d: 'a' }, 'cycle: a -> b -> c -> a'],
    [{ a: 'tier=data', b: 'tier=data' }, 'cycle: a -> b -> a'],
    [{ a: 'b', b: 'c', c: 'b' }, undefined],
    [{ a: 'b,c', b: 'd', c: 'd', d: 'absent' }, undefined],
  ])('has a problem, or none: %#', (needs, expected) => {
    const fleet = new Fleet(...Object.keys(needs).map((name) => application(name, { needs: needs[name], labels })));
    expect(dependencyProblemOf(fleet.named('a'), fleet.graph)).toEqual(expected && expect.stringContaining(expected));
  });

  it('is answered without going through the fleet', () => {
    const fleet = new Fleet(application('db', { labels }), application('web', { needs: 'tier=data' }));
    for (let round = 0; round < 5; round++) {
      fleet.put(application(`more-${round}`, { labels }));
      expect(fleet.graph.dependenciesOf(fleet.named('web'))).toHaveLength(round + 2);
    }
    expect(fleet.listings).toBe(2);
  });
});

describe('a dependency', () => {
  const ready = application('db');
  it.each([
    [undefined, ready],
    ['does not exist', undefined],
    ['is being deleted', application('db', going)],
    ['is syncing', { ...ready, operation: {} }],
    ['has not been compared yet', { ...ready, status: undefined }],
    ['has not been compared yet', { ...ready, spec: { ...ready.spec, source: { repoURL: 'another' } } }],
    ['is OutOfSync', application('db', { status: { sync: { ...ready.status.sync, status: 'OutOfSync' } } })],
    ['is Suspended', application('db', { status: { health: { status: 'Suspended' } } })],
  ])('is unready because it %s', (expected, app) => expect(unreadinessOf(app)).toBe(expected));

  it('of another project is only named', () => {
    const status = { health: { status: 'Degraded' } };
    const web = application('web', { needs: 'db,vault,absent' });
    const { graph } = new Fleet(web, application('db', { status }), application('vault', { status, project: 'bank' }));
    const { message } = waitingNotice(web, obstaclesAmong(graph.dependenciesOf(web)));
    expect(message).toBe('Waiting for db (Degraded), vault, absent (does not exist)');
  });
});

describe('a deletion', () => {
  const manages = { resources: [{ group: 'argoproj.io', kind: 'Application', namespace: 'argocd', name: 'db' }] };
  const staying = { finalizers: going.finalizers };
  it.each([
    ['a dependent that is being deleted', {}, going, ['web']],
    ['a dependent that may be about to be', { deletionTimestamp: at(-1) }, staying, ['web']],
    ['no dependent that stays', {}, staying, undefined],
    ['no dependent that leaves its objects', {}, { ...going, finalizers: ['example.com/other'] }, undefined],
    ['no dependent in a cycle', { needs: 'web' }, going, undefined],
    ['no parent', {}, { ...going, status: manages }, undefined],
  ])('waits for %s', (_name, ofDb, ofWeb, expected) => {
    const db = application('db', { ...going, ...ofDb });
    const wait = deletionWaitOf(db, new Fleet(db, application('web', { needs: 'db', ...ofWeb })).graph, NOW);
    expect(wait && namesOf(wait.awaited)).toEqual(expected);
  });
});

describe('any fleet', () => {
  const names = ['a', 'b', 'c', 'd', 'e'];
  const options = fc.record({
    needs: fc.oneof(fc.subarray(names).map(String), fc.constantFrom('tier=x', 'tier!=x', 'tier in (x,y)', undefined)),
    labels: fc.constantFrom({}, { tier: 'x' }, { tier: 'y' }),
    server: fc.constantFrom('near', 'far'),
  });
  const changes = fc.array(fc.tuple(fc.constantFrom(...names), fc.option(options)), { maxLength: 20, size: 'max' });

  function after(steps) {
    const fleet = new Fleet();
    for (const [name, chosen] of steps) {
      if (chosen) fleet.put(application(name, { ...chosen, ...going }));
      else fleet.remove(name);
      // Has the index of labels built early, so that it has to keep up.
      if (chosen) fleet.graph.dependenciesOf(fleet.named(name));
    }
    return fleet;
  }

  it('has the same edges from both ends, and as if it had never changed', () => {
    const property = fc.property(changes, (steps) => {
      const { graph, apps } = after(steps);
      const fresh = new Fleet(...apps.values()).graph;
      for (const app of apps.values()) {
        expect(graph.dependenciesOf(app)).toEqual(fresh.dependenciesOf(app));
        const needsIt = (other) => graph.dependenciesOf(other).some((dependency) => dependency.app === app);
        expect(namesOf(graph.dependentsOf(app))).toEqual(namesOf([...apps.values()].filter(needsIt)));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('is deleted to the last, and only on a cycle does a dependency go before its dependent', () => {
    const property = fc.property(changes, (steps) => {
      const fleet = after(steps);
      while (fleet.apps.size > 0) {
        const next = [...fleet.apps.values()].find((app) => !deletionWaitOf(app, fleet.graph, NOW));
        if (!dependencyProblemOf(next, fleet.graph)) expect(fleet.graph.dependentsOf(next)).toEqual([]);
        fleet.remove(next.metadata.name);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
