// A form edits the manifest itself, one path at a time. So whatever it has no field for stays as it is.
import { isJsonObject, ownField, type Json, type JsonObject } from '@windlass/manifest';

export type Path = readonly (string | number)[];

/** Maps that say something by being there, even with nothing in them. */
const MEANINGFUL = new Set<string | number>(['metadata', 'spec', 'source', 'destination', 'automated', 'plugin']);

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

/** What a text field shows. The YAML may have put anything there, and a map or a list shows as nothing. */
export function textOf(value: Json | undefined): string {
  return value === undefined || typeof value === 'object' ? '' : String(value);
}

export function itemsOf(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}
