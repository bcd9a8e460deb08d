// An application as its form holds it.
import { applyMergePatch, createMergePatch, isJsonObject, type JsonObject } from '@windlass/manifest';
import { ANNOTATIONS, IN_CLUSTER, type Application } from '@windlass/model';
import { valueAt, withValue, type Path } from '../../form/values.ts';

const TYPE = { apiVersion: 'argoproj.io/v1alpha1', kind: 'Application' };

const BLANK: JsonObject = {
  ...TYPE,
  metadata: { name: '' },
  spec: { project: 'default', source: { repoURL: '', targetRevision: 'HEAD' }, destination: { server: IN_CLUSTER } },
};

/** A new application that has whatever is given, and the usual values for the rest. */
export function startingFrom(given: unknown): JsonObject {
  if (!isJsonObject(given)) return BLANK;
  const has = (...path: Path): boolean => Boolean(valueAt(given, ['spec', ...path]));
  const displaced = {
    ...(has('sources', 0) && { source: null }),
    ...(has('destination', 'name') && { destination: null }),
  };
  return applyMergePatch(applyMergePatch(BLANK, { spec: displaced }), given);
}

/** What a person may edit of an application. */
export function draftOf({ metadata, spec }: Application): JsonObject {
  const { name, namespace, labels, annotations = {}, finalizers } = metadata;
  const own = Object.entries(annotations).filter(([key]) => key !== ANNOTATIONS.lastApplied);
  const editable = {
    name,
    namespace,
    labels,
    finalizers,
    ...(own.length > 0 && { annotations: Object.fromEntries(own) }),
  };
  return { ...TYPE, metadata: editable, spec } as JsonObject;
}

/** Only what was changed, so that an edit does not undo what somebody else has changed meanwhile. */
export function patchOf(before: JsonObject, after: JsonObject): JsonObject {
  const filled = (draft: JsonObject): JsonObject =>
    ['labels', 'annotations'].reduce(
      (each, map) => withValue(each, ['metadata', map], valueAt(each, ['metadata', map]) ?? {}),
      draft,
    );
  // A map that has lost its last key would be removed whole, with the keys that the draft never showed.
  return createMergePatch(filled(before), filled(after));
}

export function sourcePathsOf(draft: JsonObject): Path[] {
  const sources = valueAt(draft, ['spec', 'sources']);
  return Array.isArray(sources) && sources.length > 0
    ? sources.map((_, index) => ['spec', 'sources', index])
    : [['spec', 'source']];
}

export function withAnotherSource(draft: JsonObject): JsonObject {
  const sources = [...sourcePathsOf(draft).map((path) => valueAt(draft, path) ?? {}), { repoURL: '' }];
  return withValue(withValue(draft, ['spec', 'sources'], sources), ['spec', 'source'], undefined);
}
