import { describe, expect, it } from '@jest/globals';
import { ownerReferenceTo } from '@windlass/application-sets';
import { application } from '../testing/samples.ts';
import { objectionToRunning } from './generators.ts';
import { setEffects } from './set-effects.ts';

const setWith = (spec = {}, name = 'all') => ({ metadata: { name, namespace: 'argocd', uid: name }, spec });
const owned = (name, set = setWith()) => application(name, {}, { ownerReferences: [ownerReferenceTo(set)] });
const [a, b, changed] = [application('a'), application('b'), application('a', { project: 'other' })];
const policy = (applicationsSync) => ({ set: setWith({ syncPolicy: { applicationsSync } }) });

async function told(facts) {
  const defaults = {
    set: setWith(),
    policy: 'sync',
    allowsOverride: true,
    preserved: {},
    earlier: [a],
    existing: [owned('a')],
  };
  const effects = await setEffects({ ...defaults, ...facts });
  const actionOf = ({ before, after }) =>
    `${!before ? 'create' : after ? 'update' : 'delete'} ${(after ?? before).metadata.name}`;
  return effects
    .map((effect) => effect.error ?? effect.warning ?? actionOf(effect) + (effect.note ? ' later' : ''))
    .join();
}

describe('what a set does', () => {
  const many = Array.from({ length: 11 }, (_, i) => `app-${i}`);
  const ignoring = setWith({ ignoreApplicationDifferences: [{ jsonPointers: ['/spec/project'] }] });

  it.each([
    ['nothing for the same result', { wanted: [a] }, /^$/],
    ['nothing about what differs already', { wanted: [a, b], earlier: [a, b], existing: [owned('c')] }, /^$/],
    ['creates and deletes', { wanted: [b] }, /^delete a,create b$/],
    ['updates', { wanted: [changed] }, /^update a$/],
    ['leaves what it ignores', { wanted: [changed], set: ignoring }, /^$/],
    ['adopts', { wanted: [changed], existing: [a], ...policy('create-only') }, /^update a$/],
    ['keeps, by its policy', { wanted: [], ...policy('create-update') }, /^a is no longer generated, but stays/],
    ["keeps, by the installation's", { wanted: [], policy: 'create-only' }, /but stays/],
    ['does not update, by its policy', { wanted: [changed], ...policy('create-delete') }, /forbids updates$/],
    ['goes by the cluster where it fails today', { wanted: [b], earlier: undefined }, /^delete a,create b$/],
    ['blames the merge for no older repeat', { wanted: [a, a], earlier: [a, a] }, /^$/],
    ['refuses a name twice', { wanted: [a, b, b] }, /^b is generated more than once$/],
    [
      "leaves another set's alone",
      { wanted: [changed], existing: [owned('a', setWith({}, 'x'))] },
      /belongs to another/,
    ],
    [
      'holds a mass deletion',
      { wanted: [], earlier: undefined, existing: many.map((name) => owned(name)) },
      /0 later,/,
    ],
  ])('%s', async (_, facts, expected) => {
    expect(await told(facts)).toMatch(expected);
  });
});

describe('generators that a branch wrote', () => {
  const list = { list: { elements: [] } };
  const pulls = { pullRequest: { github: { api: 'https://code.example.com' } } };
  const steered = { matrix: { generators: [{ git: {} }, { pullRequest: { gitea: { api: '{{ .host }}' } } }] } };
  const nested = (generator) => ({ matrix: { generators: [list, { merge: { generators: [generator] } }] } });

  it.each([
    [[], [list, { git: {} }], false, undefined],
    [[pulls], [pulls], false, undefined],
    [[], [pulls], true, 'pullRequest'],
    [[pulls], [pulls, list], true, 'pullRequest'],
    [[], [nested({ plugin: {} })], true, 'plugin'],
    [[], [nested({ clusters: {} })], false, 'clusters'],
    [[], [{ clusters: {} }], true, undefined],
    [[{ clusters: {} }], [{ clusters: {} }], false, undefined],
    [[steered], [steered], true, 'where to go'],
  ])('from %j to %j, with clusters readable %s, are stopped by %s', (before, after, mayReadClusters, kind) => {
    const objection = objectionToRunning(setWith({ generators: before }), setWith({ generators: after }), {
      mayReadClusters,
    });
    expect(objection).toEqual(kind && expect.stringContaining(kind));
  });
});
