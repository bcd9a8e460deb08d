import { describe, expect, it } from '@jest/globals';
import { ANNOTATIONS, FINALIZERS } from '@windlass/model';
import { application, object } from '../testing/samples.ts';
import { deletionEffects, syncEffects } from './effects.ts';

const PRUNING = { automated: { prune: true } };
const plain = object('ConfigMap', 'a');
const marked = (key, value) => object('ConfigMap', 'a', {}, { [key]: value });
const withOption = (option) => marked(ANNOTATIONS.syncOptions, option);
const hook = marked(ANNOTATIONS.hook, 'PreSync');
const told = ({ changes, warnings }) => [...changes.map(({ note }) => note ?? 'happens'), ...warnings].join('|');

describe('a sync', () => {
  it.each([
    ['applies', PRUNING, { after: plain }, /^happens$/],
    ['waits for a person', undefined, { before: plain, after: plain }, /^Waits for a sync by hand/],
    ['runs a hook only along with something else', PRUNING, { after: hook }, /^A hook/],
    ['skips what is marked so', PRUNING, { after: marked(ANNOTATIONS.hook, 'Skip') }, /^$/],
    ['prunes', PRUNING, { before: plain }, /^happens$/],
    ['prunes only if told to', { automated: {} }, { before: plain }, /^Not pruned automatically/],
    [
      'prunes nothing while it is off',
      { automated: { prune: true, enabled: false } },
      { before: plain },
      /^Not pruned/,
    ],
    ['asks first', PRUNING, { before: withOption('Prune=confirm') }, /^Waits until somebody confirms/],
    ['spares by the manifest', PRUNING, { before: withOption('Prune=false') }, /not deleted: it has Prune=false$/],
    ['spares by the live object', PRUNING, { before: plain, live: withOption('Prune=false') }, /not deleted/],
    ['spares by the application', { ...PRUNING, syncOptions: ['Prune=false'] }, { before: plain }, /not deleted/],
    ['spares a definition', PRUNING, { before: object('CustomResourceDefinition', 'a') }, /never pruned$/],
    ['deletes no hook', PRUNING, { before: hook }, /not deleted: it is a hook/],
  ])('%s', (_, syncPolicy, versions, expected) => {
    expect(told(syncEffects(application('shop', { syncPolicy }), [versions], { before: 2, after: 1 }))).toMatch(
      expected,
    );
  });

  it.each([
    [{ prune: true }, {}, /allowEmpty is off/],
    [{ prune: true, allowEmpty: true }, {}, /^happens$/],
    [{ prune: true, allowEmpty: true }, { 'windlass.dev/max-deletions': '50%' }, /more objects would go/],
  ])('that leaves nothing, under %j and %j', (automated, annotations, expected) => {
    const app = application('shop', { syncPolicy: { automated } }, { annotations });
    expect(told(syncEffects(app, [{ before: plain }], { before: 1, after: 0 }))).toMatch(expected);
  });

  it('does not happen while the application is not reconciled', () => {
    const app = application('shop', { syncPolicy: PRUNING }, { annotations: { [ANNOTATIONS.skipReconcile]: 'true' } });
    const { changes } = syncEffects(app, [{ before: plain }, { after: plain }], { before: 2, after: 2 });
    expect(changes.map(({ note }) => note)).toEqual(Array(2).fill(expect.stringContaining('skip-reconcile')));
  });
});

describe('the deletion of an application', () => {
  it.each([
    [[FINALIZERS.resources], plain, /^happens$/],
    [[FINALIZERS.background], withOption('Prune=false'), /^happens$/],
    [[FINALIZERS.resources], withOption('Delete=confirm'), /^Waits until somebody confirms/],
    [[FINALIZERS.resources], withOption('Delete=false'), /^ConfigMap a is marked to outlive/],
    [[FINALIZERS.resources], marked('helm.sh/resource-policy', 'keep'), /^ConfigMap a is marked to outlive/],
    [[], plain, /^its objects stay in the cluster/],
  ])('with %j, of %j', (finalizers, live, expected) => {
    expect(told(deletionEffects(application('shop', {}, { finalizers }), [{ before: live, live }]))).toMatch(expected);
  });
});
