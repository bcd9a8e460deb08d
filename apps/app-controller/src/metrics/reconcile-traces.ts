import { Injectable } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { currentSpan, tracedFrom, type Origin } from '@windlass/tracing';
import { appKeyOf, parseAppKey, type AppKey } from '../queue/app-key.ts';

/** Carries a trace through the queue, so that a push or a sync request and the work that it causes are one. */
@Injectable()
export class ReconcileTraces {
  readonly #causes = new Map<AppKey, Origin>();

  constructor(private readonly apps: ApplicationStore) {
    apps.onChange((current, previous) => {
      if (previous && !current) this.#causes.delete(appKeyOf(previous));
    });
  }

  /** The next reconciliation of each of these applications continues the trace of `cause`. */
  follow(cause: Origin | undefined, apps: readonly AppKey[]): void {
    if (cause) for (const app of apps) this.#causes.set(app, cause);
  }

  run(app: AppKey, reconcile: () => Promise<void>): Promise<void> {
    const cause = this.#causes.get(app);
    this.#causes.delete(app);
    return tracedFrom(cause, { name: 'reconcile', app }, async () => {
      await reconcile();
      // A sync that waits for a wave or a hook takes several reconciliations.
      const isSyncing = this.apps.get(parseAppKey(app))?.operation !== undefined;
      if (isSyncing && !this.#causes.has(app)) this.follow(cause ?? currentSpan(), [app]);
    });
  }
}
