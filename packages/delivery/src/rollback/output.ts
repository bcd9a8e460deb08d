// Whether two renders differ. A chart may draw passwords or read the clock, and that is no change.
import { isJsonObject, jsonEqual, keyOf, ownField, refOf, type KubeObject } from '@windlass/manifest';

type Objects = readonly KubeObject[];

/** Neither the order of the objects counts, nor the files that they are in. */
export function isSameOutput(a: Objects, b: Objects): boolean {
  return jsonEqual(byName(a), byName(b));
}

/**
 * Whether `candidate` differs from two renders of one version in something on which those two agree. Render it between
 * them: a time on which they agree is then the same in all three.
 */
export function differsBeyondNoise(candidate: Objects, [first, second]: readonly [Objects, Objects]): boolean {
  return differs(byName(candidate), byName(first), byName(second));
}

function byName(objects: Objects): Record<string, KubeObject[]> {
  const groups: Record<string, KubeObject[]> = {};
  for (const object of objects) (groups[keyOf(refOf(object))] ??= []).push(object);
  return groups;
}

function differs(candidate: unknown, first: unknown, second: unknown): boolean {
  if (jsonEqual(first, second)) return !jsonEqual(candidate, first);
  const [parts, a, b] = [candidate, first, second].map(partsOf);
  if (!a || !b) return false;
  if (!parts) return true;
  const sizeOf = (value: object): number => Object.keys(value).length;
  // Names may be random too, so only those that both have are looked for, and the rest are counted.
  if (sizeOf(a) === sizeOf(b) && sizeOf(parts) !== sizeOf(a)) return true;
  return Object.keys(a).some((key) => Object.hasOwn(b, key) && differs(ownField(parts, key), a[key], b[key]));
}

/** A text is taken line by line, since a file of settings may hold one drawn password among much else. */
function partsOf(value: unknown): Record<string, unknown> | undefined {
  if (typeof value === 'string') return value.includes('\n') ? partsOf(value.split('\n')) : undefined;
  if (Array.isArray(value)) return Object.fromEntries(value.entries());
  return isJsonObject(value) ? value : undefined;
}
