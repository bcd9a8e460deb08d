// The form edits the manifest itself, one path at a time. So whatever it has no field for stays as it is.
import {
  applyMergePatch,
  createMergePatch,
  isJsonObject,
  ownField,
  type Json,
  type JsonObject,
} from '@windlass/manifest';
import { ANNOTATIONS, IN_CLUSTER, type Application } from '@windlass/model';

export type Path = readonly (string | number)[];

/** Maps that say something by being there, even with nothing in them. */
const MEANINGFUL = new Set<string | number>(['metadata', 'spec', 'source', 'destination', 'automated', 'plugin']);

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

export function valueAt(root: Json | undefined, path: Path): Json | undefined {
  return path.reduce(childOf, root);
}

/** Undefined removes the value, and with it each map or list that this leaves empty. */
export function withValue(root: JsonObject, path: Path, value: Json | undefined): JsonObject {
  return (replaced(root, path, value) ?? {}) as JsonObject;
}

function replaced(parent: Json | undefined, [key, ...below]: Path, value: Json | undefined): Json | undefined {
  if (key === undefined) return value;
  const current = childOf(parent, key);
  const isKept = below.length > 0 && current !== undefined && (MEANINGFUL.has(key) || typeof key === 'number');
  const child = replaced(current, below, value) ?? (isKept ? {} : undefined);
  if (typeof key === 'number') {
    const items = (Array.isArray(parent) ? parent : []).toSpliced(key, 1, ...(child === undefined ? [] : [child]));
    return items.length > 0 ? items : undefined;
  }
  const fields = Object.entries({ ...(isJsonObject(parent) && parent), [key]: child });
  const present = fields.filter(([, each]) => each !== undefined);
  return present.length > 0 ? (Object.fromEntries(present) as JsonObject) : undefined;
}

function childOf(parent: Json | undefined, key: string | number): Json | undefined {
  if (typeof key === 'number') return Array.isArray(parent) ? parent[key] : undefined;
  return isJsonObject(parent) ? ownField(parent, key) : undefined;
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

/** What a text field shows. The YAML may have put anything there, and a map or a list shows as nothing. */
export function textOf(value: Json | undefined): string {
  return value === undefined || typeof value === 'object' ? '' : String(value);
}

export function itemsOf(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}
