import { ANNOTATIONS, type Application } from '@windlass/model';
import type { Installation } from '@windlass/settings';

/** Whether the application, or its cluster, asks to be left alone. */
export function isSuspended({ metadata, spec: { destination } }: Application, installation: Installation): boolean {
  const cluster = installation
    .clusters()
    .find(({ server, name }) => server === destination.server || (!!name && name === destination.name));
  return [metadata, cluster].some((holder) =>
    /^(true|t|1)$/i.test(holder?.annotations?.[ANNOTATIONS.skipReconcile] ?? ''),
  );
}
