import { createMergePatch, fieldAt, jsonEqual, type JsonObject } from '@windlass/manifest';
import type { Application } from '@windlass/model';

export interface Patch {
  type: 'merge' | 'json';
  body: object;
}

/** What turns one version into the next, and is refused by any other version. Undefined if they are the same. */
export function patchBetween(current: Application, next: Application): Patch | undefined {
  const { resourceVersion } = current.metadata;
  if (movesHelmNull(current, next)) {
    const fields = Object.entries({ ...next, metadata: { ...next.metadata, resourceVersion } });
    const kept = new Map(fields.filter(([, value]: [string, unknown]) => value !== undefined));
    const removed = Object.keys(current).filter((field) => !kept.has(field));
    const body = [
      ...removed.map((field) => ({ op: 'remove', path: `/${field}` })),
      ...[...kept].map(([field, value]) => ({ op: 'add', path: `/${field}`, value })),
    ];
    return { type: 'json', body };
  }
  const patch = createMergePatch(current, next);
  if (Object.keys(patch).length === 0) return undefined;
  const metadata = { ...(patch.metadata as JsonObject | undefined), resourceVersion };
  return { type: 'merge', body: { ...patch, metadata } };
}

/** A null in Helm values removes a chart's default. A merge patch can neither store one nor tell it from no field. */
function movesHelmNull(from: unknown, to: unknown, inValues = false): boolean {
  if (from === to) return false;
  if (from === null || to === null) return inValues;
  if (typeof from !== 'object' && typeof to !== 'object') return false;
  // A list that changes is sent whole, with the nulls that it already had.
  const before = Array.isArray(to) && !jsonEqual(from, to) ? undefined : from;
  return Object.keys({ ...asObject(before), ...asObject(to) }).some((field) =>
    movesHelmNull(fieldAt(before, field), fieldAt(to, field), inValues || field === 'valuesObject'),
  );
}

const asObject = (value: unknown): object | null => (typeof value === 'object' ? value : null);
