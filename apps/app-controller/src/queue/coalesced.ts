/**
 * Lets callers share runs of `work`, one run at a time. Each gets a run that started after its call, so none is
 * answered with what was true before it asked.
 */
export function coalesced<T>(work: () => Promise<T>): () => Promise<T> {
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<T> | undefined;
  return () => {
    if (next) return next;
    next = running.then(() => {
      next = undefined;
      return work();
    });
    running = Promise.allSettled([next]);
    return next;
  };
}
