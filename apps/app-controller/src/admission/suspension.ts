import { ANNOTATIONS, type Application } from '@windlass/model';
import type { Installation } from '@windlass/settings';

/** Whether the application, or its cluster, asks to be left alone. */
export function isSuspended({ metadata, spec }: Application, installation: Installation): boolean {
  return [metadata, installation.findCluster(spec.destination)].some((holder) =>
    /^(true|t|1)$/i.test(holder?.annotations?.[ANNOTATIONS.skipReconcile] ?? ''),
  );
}
