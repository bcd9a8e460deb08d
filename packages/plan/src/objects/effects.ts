// Git says what is wanted. These rules say what the controller would really do about it, and when.
import { describeRef, refOf, type KubeObject } from '@windlass/manifest';
import { ANNOTATIONS, isAutomated, type Application } from '@windlass/model';
import {
  isCrd,
  nearestOption,
  needsConfirmation,
  isKept,
  pruningBrake,
  remainingStages,
  roleOf,
  type Role,
} from '@windlass/sync';

const BY_HAND = 'Waits for a sync by hand: the application is not automated.';
const SKIPPED = 'Waits for as long as the application has the annotation skip-reconcile.';
const HOOK = 'A hook: it runs with the next sync, and starts none.';
const UNCONFIRMED = 'Waits until somebody confirms the deletion.';
const NOT_PRUNED = 'Not pruned automatically: it stays until a sync with pruning.';
const EMPTIED = 'Not pruned automatically: no object would be left, and allowEmpty is off.';
const BRAKED = 'Not pruned automatically: more objects would go than the application allows.';

/** One object in Git before and after the merge. */
export interface Versions {
  readonly before?: KubeObject;
  readonly after?: KubeObject;
  /** What is in the cluster, for an object that leaves Git. Its own marks decide whether it goes. */
  readonly live?: KubeObject;
}

export interface Effects<Changed extends Versions = Versions> {
  readonly changes: (Changed & { readonly note?: string })[];
  readonly warnings: string[];
}

/** `counts` are of all the application's objects that are no hooks, changed or not. */
export function syncEffects<Changed extends Versions>(
  app: Application,
  differing: readonly Changed[],
  counts: { before: number; after: number },
): Effects<Changed> {
  const options = app.spec.syncPolicy?.syncOptions ?? [];
  const warnings: string[] = [];
  const doomed: [Changed, KubeObject][] = [];
  const applied: Effects<Changed>['changes'] = [];
  for (const versions of differing) {
    const object = versions.after ?? versions.live ?? versions.before;
    if (!object || roleIn(object) === 'skipped') continue;
    const reason = versions.after ? undefined : whyNotPruned(object, options);
    if (versions.after) applied.push({ ...versions, note: applyNote(object, app) });
    else if (reason) warnings.push(`${describeRef(refOf(object))} leaves Git but is not deleted: ${reason}`);
    else doomed.push([versions, object]);
  }
  const held = whyNotAutomatic(
    app,
    doomed.map(([, object]) => object),
    counts,
  );
  const pruned = doomed.map(([versions, object]) => ({
    ...versions,
    note: held ?? (nearestOption(object, options, 'Prune') === 'confirm' ? UNCONFIRMED : undefined),
  }));
  const changes = [...pruned, ...applied];
  const isSkipped = /^(true|t|1)$/i.test(app.metadata.annotations?.[ANNOTATIONS.skipReconcile] ?? '');
  return { changes: isSkipped ? changes.map((change) => ({ ...change, note: SKIPPED })) : changes, warnings };
}

/** What goes with an application that is deleted. `owned` are its live objects. */
export function deletionEffects<Owned extends Versions & { live: KubeObject }>(
  app: Application,
  owned: readonly Owned[],
): Effects<Owned> {
  if (!remainingStages(app.metadata.finalizers).some(({ kind }) => kind === 'cascade')) {
    const warning = 'its objects stay in the cluster: it is deleted without the resources finalizer';
    return { changes: [], warnings: owned.length > 0 ? [warning] : [] };
  }
  const effects: Effects<Owned> = { changes: [], warnings: [] };
  for (const versions of owned) {
    const resource = { ref: refOf(versions.live), version: '', live: versions.live };
    const note = needsConfirmation(resource, app.spec.syncPolicy?.syncOptions ?? []) ? UNCONFIRMED : undefined;
    if (!isKept(app, resource)) effects.changes.push({ ...versions, note });
    else if (roleIn(versions.live) === 'resource' && versions.live.metadata.uid !== app.metadata.uid)
      effects.warnings.push(`${describeRef(resource.ref)} is marked to outlive the application, and stays`);
  }
  return effects;
}

function roleIn(object: KubeObject): Role {
  return roleOf({ ref: refOf(object), version: '', desired: object });
}

function applyNote(object: KubeObject, { spec }: Application): string | undefined {
  if (roleIn(object) === 'hook') return HOOK;
  return isAutomated(spec) ? undefined : BY_HAND;
}

function whyNotPruned(object: KubeObject, options: readonly string[]): string | undefined {
  if (roleIn(object) === 'hook') return 'it is a hook, which just stops running';
  if (isCrd(refOf(object))) return 'a CustomResourceDefinition is never pruned';
  return nearestOption(object, options, 'Prune') === 'false' ? 'it has Prune=false' : undefined;
}

function whyNotAutomatic(
  app: Application,
  doomed: readonly KubeObject[],
  counts: { before: number; after: number },
): string | undefined {
  const { prune, allowEmpty } = app.spec.syncPolicy?.automated ?? {};
  if (!isAutomated(app.spec) || !prune) return NOT_PRUNED;
  if (counts.after === 0 && !allowEmpty) return EMPTIED;
  return pruningBrake(app, doomed.map(refOf), counts.before) === undefined ? undefined : BRAKED;
}
