import { fieldAt, isJsonObject, jsonEqual, stringifyJson } from '@windlass/manifest';
import type { ApplicationSet } from '@windlass/model';

/** They take a token from a Secret to a host, or read any kind of object, and the generator says which. */
const FAR_REACHING = ['scmProvider', 'pullRequest', 'plugin', 'clusterDecisionResource'];
const TARGET_FIELDS = ['api', 'configMapRef'];

/** A set's generators of one kind, with those inside a matrix or a merge. */
export function generatorsOf({ spec }: ApplicationSet, kind: string): unknown[] {
  const among = (entries: unknown): unknown[] =>
    (Array.isArray(entries) ? entries : []).flatMap((entry: unknown) => [
      ...[fieldAt(entry, kind)].filter(isJsonObject),
      ...among(fieldAt(entry, 'matrix', 'generators')),
      ...among(fieldAt(entry, 'merge', 'generators')),
    ]);
  return among(spec.generators);
}

/** Why a set's generators must not run on what the branch says. Nobody has reviewed the branch yet. */
export function objectionToRunning(
  before: ApplicationSet | undefined,
  after: ApplicationSet,
  { mayReadClusters }: { mayReadClusters: boolean },
): string | undefined {
  const has = (kind: string): boolean => generatorsOf(after, kind).length > 0;
  if (has('clusters') && !mayReadClusters && !jsonEqual(before?.spec, after.spec))
    return 'its clusters generator needs the right to get every cluster';
  const steered = has('git') && FAR_REACHING.find((kind) => generatorsOf(after, kind).some(hasTemplatedTarget));
  if (steered) return `a file of the branch could tell its ${steered} generator where to go`;
  const kind = FAR_REACHING.find(has);
  if (!kind || jsonEqual(before?.spec.generators, after.spec.generators)) return undefined;
  return `the branch changes its generators, and a ${kind} generator is run only as the cluster has it`;
}

function hasTemplatedTarget(value: unknown): boolean {
  if (!isJsonObject(value)) return false;
  return Object.entries(value).some(([field, inner]) =>
    TARGET_FIELDS.includes(field) ? stringifyJson(inner).includes('{{') : hasTemplatedTarget(inner),
  );
}
