import { describe, expect, it } from '@jest/globals';
import { applyMergePatch } from '@windlass/manifest';
import fc from 'fast-check';
import { application } from '../testing/applications.ts';
import { draftOf, patchOf, sourcePathsOf, startingFrom, withAnotherSource } from './draft.ts';
import { valueAt, withValue } from '../../form/values.ts';

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
const stored = application({
  metadata: { uid: '1', annotations: { [LAST_APPLIED]: '{}', team: 'shop' } },
  spec: {
    source: { repoURL: 'https://git.example.com/shop.git', helm: { valueFiles: ['a.yaml'] } },
    syncPolicy: { automated: { prune: true } },
    ignoreDifferences: [{ kind: 'Deployment', jqPathExpressions: ['.spec.replicas'] }],
  },
});
const draft = draftOf(stored);

describe('the draft behind the form', () => {
  it('changes one value and no other', () => {
    const path = fc.array(fc.constantFrom('a', 'b', '__proto__', 'constructor'), { minLength: 1, maxLength: 4 });
    const property = fc.property(path, fc.string(), (keys, text) => {
      const edited = withValue(draft, ['spec', ...keys], text);
      expect(valueAt(edited, ['spec', ...keys])).toBe(text);
      expect(withValue(edited, ['spec', ...keys], undefined)).toEqual(draft);
    });
    fc.assert(property, { seed: 1 });
  });

  it('drops a section with its last value, unless being there is what it says', () => {
    const without = (...path) => withValue(draft, ['spec', ...path], undefined).spec;
    expect(without('source', 'helm', 'valueFiles', 0).source).toEqual({ repoURL: 'https://git.example.com/shop.git' });
    expect(without('syncPolicy', 'automated', 'prune').syncPolicy).toEqual({ automated: {} });
    expect(without('syncPolicy', 'automated').syncPolicy).toBeUndefined();
    expect(without('source', 'plugin', 'name').source.plugin).toBeUndefined();
  });

  it('saves only what was edited', () => {
    const edited = withValue(
      withValue(draft, ['metadata', 'annotations', 'team'], undefined),
      ['spec', 'project'],
      'b',
    );
    const meanwhile = applyMergePatch(stored, { spec: { source: { targetRevision: 'v2' } } });
    expect(applyMergePatch(meanwhile, patchOf(draft, edited))).toEqual({
      ...meanwhile,
      metadata: { ...stored.metadata, annotations: { [LAST_APPLIED]: '{}' } },
      spec: { ...meanwhile.spec, project: 'b' },
    });
  });

  it('starts from what a link gives, without the defaults that would contradict it', () => {
    const spec = { sources: [{ repoURL: 'a' }], destination: { name: 'far' } };
    expect(startingFrom({ spec }).spec).toEqual({ ...spec, project: 'default' });
    expect(startingFrom('true').spec.source).toEqual({ repoURL: '', targetRevision: 'HEAD' });
  });

  it('turns one source into several', () => {
    const several = withAnotherSource(draft);
    expect(several.spec.source).toBeUndefined();
    expect(sourcePathsOf(several).map((path) => valueAt(several, path))).toEqual([stored.spec.source, { repoURL: '' }]);
  });
});
