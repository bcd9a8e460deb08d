import type { KubeObject } from '@windlass/manifest';
import type { Application } from '@windlass/model';
import { isDeletionApproved, needsConfirmation, wasSaidToNeedConfirmation } from '../marks/approval.ts';
import { nearestOption } from '../marks/options.ts';
import { waveOf } from '../marks/waves.ts';
import { isCrd, type ManagedResource } from '../resource.ts';
import { deletePhaseOf, type DeletionStep } from './delete-hooks.ts';

/** Deletes from the highest wave down. `tracked` holds only what the application owns and its project permits. */
export function nextCascadeStep(app: Application, tracked: readonly ManagedResource[]): DeletionStep {
  const options = app.spec.syncPolicy?.syncOptions ?? [];
  const doomed = tracked.filter((resource) => !isKept(app, resource));
  const objects = doomed.flatMap(({ live }): KubeObject[] => (live ? [live] : []));
  if (objects.length === 0) return { kind: 'done' };
  if (objects.some(({ metadata }) => metadata.deletionTimestamp)) return { kind: 'wait' };
  const approved = isDeletionApproved(app, app.metadata.deletionTimestamp ?? '');
  const isGuarded = (resource: ManagedResource): boolean =>
    needsConfirmation(resource, options) || wasSaidToNeedConfirmation(resource, app);
  if (!approved && doomed.some(isGuarded)) return { kind: 'wait' };
  const highest = objects.reduce((wave, object) => Math.max(wave, waveOf(object)), -Infinity);
  return { kind: 'delete', objects: objects.filter((object) => waveOf(object) === highest) };
}

/** Whether an object stays when its application is deleted with its resources. */
export function isKept(app: Application, { ref, live, isCopy }: ManagedResource): boolean {
  return (
    !live ||
    Boolean(isCopy) ||
    isCrd(ref) ||
    live.metadata.uid === app.metadata.uid ||
    deletePhaseOf(app, live) !== undefined ||
    nearestOption(live, app.spec.syncPolicy?.syncOptions ?? [], 'Delete') === 'false' ||
    live.metadata.annotations?.['helm.sh/resource-policy'] === 'keep'
  );
}
