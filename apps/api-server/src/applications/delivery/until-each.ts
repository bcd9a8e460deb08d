import type { ApplicationStore } from '@windlass/applications';
import type { Application } from '@windlass/model';

/** Resolves once each of the applications has passed the test or is gone, or when the time is up or the caller has left. */
export function untilEach(
  store: ApplicationStore,
  applications: readonly Application[],
  passes: (application: Application) => boolean,
  ms: number,
  signal: AbortSignal,
): Promise<void> {
  const awaited = new Set<string | undefined>();
  for (const { metadata } of applications) {
    const current = store.get(metadata);
    if (current && !passes(current)) awaited.add(current.metadata.uid);
  }
  if (awaited.size === 0 || signal.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      stopListening();
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    const stopListening = store.onChange((current, previous) => {
      const uid = previous?.metadata.uid;
      if (awaited.has(uid) && (!current || current.metadata.uid !== uid || passes(current))) awaited.delete(uid);
      if (awaited.size === 0) end();
    });
    signal.addEventListener('abort', end);
  });
}
