import { withoutIgnoredUpdates, type Jq } from '@windlass/diff';
import { createMergePatch, ownField, type JsonObject, type KubeObject } from '@windlass/manifest';
import { ANNOTATIONS, FINALIZERS } from '@windlass/model';
import type { Application, ApplicationPreservedFields, ApplicationSet, ApplicationSpec } from '@windlass/model';
import { canonicalSpec } from './canonical.ts';
import { ownerReferenceTo } from './ownership.ts';

/** What other controllers keep on an Application. */
const ALWAYS_PRESERVED = [
  'notified.notifications.argoproj.io',
  ANNOTATIONS.undelivered,
  ANNOTATIONS.refresh,
  'argocd.argoproj.io/hydrate',
];

const isHookFinalizer = (name: string): boolean =>
  name.startsWith(FINALIZERS.preDelete) || name.startsWith(FINALIZERS.postDelete);

export interface UpdateRules {
  set: ApplicationSet;
  /** Preserved for every set. */
  preserved: ApplicationPreservedFields;
  jq: Jq;
}

/** The part of an Application that its set decides. */
export function managedPartOf({ metadata, spec }: Application): Application {
  const { name, namespace, labels = {}, annotations = {}, finalizers = [], ownerReferences = [] } = metadata;
  return { metadata: { name, namespace, labels, annotations, finalizers, ownerReferences }, spec };
}

function picked(
  entries: Record<string, string> | undefined,
  ...keys: (string[] | undefined)[]
): Record<string, string> {
  const present = keys.flatMap((some = []) => some.map((key) => [key, ownField(entries, key)]));
  return Object.fromEntries(present.filter(([, value]) => value !== undefined)) as Record<string, string>;
}

function withSurvivors(wanted: Application, { metadata: live }: Application, rules: UpdateRules): Application {
  const { set, preserved } = rules;
  const own = set.spec.preservedFields;
  const finalizers = new Set([
    ...(wanted.metadata.finalizers ?? []),
    ...(live.finalizers ?? []).filter(isHookFinalizer),
  ]);
  const owners = live.ownerReferences ?? [];
  const isOwned = owners.some(({ uid, controller }) => controller && uid === set.metadata.uid);
  const metadata = {
    ...wanted.metadata,
    labels: { ...wanted.metadata.labels, ...picked(live.labels, own?.labels, preserved.labels) },
    annotations: {
      ...wanted.metadata.annotations,
      ...picked(live.annotations, ALWAYS_PRESERVED, own?.annotations, preserved.annotations),
    },
    // In the live order, which is not worth a write.
    finalizers: [...new Set([...(live.finalizers ?? []).filter((name) => finalizers.has(name)), ...finalizers])],
    ownerReferences: isOwned
      ? owners
      : [...owners.filter(({ uid, controller }) => !controller && uid !== set.metadata.uid), ownerReferenceTo(set)],
  };
  return { ...wanted, metadata };
}

async function comparable(app: Application, { set, jq }: UpdateRules): Promise<Application> {
  const rules = set.spec.ignoreApplicationDifferences?.filter(({ name }) => !name || name === app.metadata.name) ?? [];
  const whole = managedPartOf({ ...app, spec: canonicalSpec(app.spec) });
  if (rules.length === 0) return whole;
  const rest = (await withoutIgnoredUpdates(whole as unknown as KubeObject, rules, jq)) as Partial<Application>;
  // A block that held only ignored fields is empty now, and must not be removed for that.
  const spec = canonicalSpec(rest.spec ?? ({} as ApplicationSpec));
  return managedPartOf({ metadata: rest.metadata ?? { name: '', namespace: '' }, spec });
}

/** The merge patch that brings a live Application in line with the generated one; undefined if it is. */
export async function patchFor(
  live: Application,
  wanted: Application,
  rules: UpdateRules,
): Promise<JsonObject | undefined> {
  const patch = createMergePatch(
    await comparable(live, rules),
    await comparable(withSurvivors(wanted, live, rules), rules),
  );
  // A generated operation goes with a change. By itself it would start a sync again after each one.
  if (Object.keys(patch).length === 0) return undefined;
  return wanted.operation && !live.operation ? { ...patch, operation: wanted.operation as JsonObject } : patch;
}
