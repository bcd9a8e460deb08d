import { once } from 'node:events';
import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { EventRecorder } from '@windlass/kube';
import { ANNOTATIONS, type Application } from '@windlass/model';
import { Log } from '@windlass/service';
import { Installation } from '@windlass/settings';
import { LastAttempts } from '../automation/last-attempts.ts';
import { Clusters } from '../clusters/clusters.ts';
import { VersionLabels } from '../clusters/version-labels.ts';
import { Deleter } from '../deletion/deleter.ts';
import { ProjectFinalizer } from '../deletion/project-finalizer.ts';
import { DesiredStates } from '../desired/desired-states.ts';
import { AppMetrics } from '../metrics/app-metrics.ts';
import { AbandonedHooks } from '../operations/abandoned-hooks.ts';
import { Attempts } from '../operations/attempts.ts';
import { Ownership } from '../ownership/ownership.ts';
import { parseAppKey, type AppKey } from '../queue/app-key.ts';
import { AppQueue } from '../queue/app-queue.ts';
import type { Depth } from '../queue/depth.ts';
import { Reconciler } from './reconciler.ts';
import { Triggers } from './triggers.ts';

/** Reconciles while this replica is the owner. Nothing that it remembers outlives a tenure. */
@Injectable()
export class ControlLoop implements OnApplicationBootstrap, BeforeApplicationShutdown {
  readonly #seen = new Set<AppKey>();
  readonly #memories: { forget(key: AppKey): void }[];
  #running?: Promise<void>;

  constructor(
    private readonly ownership: Ownership,
    private readonly apps: ApplicationStore,
    private readonly installation: Installation,
    private readonly queue: AppQueue,
    private readonly triggers: Triggers,
    private readonly reconciler: Reconciler,
    private readonly projectFinalizer: ProjectFinalizer,
    private readonly versionLabels: VersionLabels,
    private readonly clusters: Clusters,
    private readonly metrics: AppMetrics,
    private readonly recorder: EventRecorder,
    private readonly abandonedHooks: AbandonedHooks,
    private readonly log: Log,
    desired: DesiredStates,
    attempts: Attempts,
    lastAttempts: LastAttempts,
    deleter: Deleter,
  ) {
    this.#memories = [clusters, desired, attempts, lastAttempts, deleter];
  }

  onApplicationBootstrap(): void {
    this.#running = this.#run();
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.#running;
    await this.recorder.flush();
  }

  async #run(): Promise<void> {
    for await (const tenure of this.ownership.tenures()) {
      this.log.info({}, 'this replica owns the applications');
      this.queue.start((key, depth) => this.#reconcile(key, depth), tenure);
      this.projectFinalizer.start(tenure);
      this.versionLabels.start(tenure);
      this.triggers.wakeAll();
      if (!tenure.aborted) await once(tenure, 'abort');

      this.log.info({}, 'this replica no longer owns the applications');
      await this.queue.stopped();
      for (const key of this.#seen) this.#forget(key);
      this.clusters.closeAll();
    }
  }

  async #reconcile(key: AppKey, depth: Depth): Promise<void> {
    const cached = this.apps.get(parseAppKey(key));
    // The last owner may have stored progress that the watch has yet to bring.
    const app = cached?.operation && !this.#seen.has(key) ? await this.apps.read(cached.metadata) : cached;
    if (!app) await this.abandonedHooks.release(key);
    if (!app || this.#isSuspended(app)) {
      if (!app) this.metrics.forget(key);
      this.#forget(key);
      return;
    }
    this.#seen.add(key);
    await this.metrics.timeReconciliation(app, () => this.reconciler.reconcile(app, depth));
  }

  #isSuspended({ metadata, spec: { destination } }: Application): boolean {
    const cluster = this.installation
      .clusters()
      .find(({ server, name }) => server === destination.server || (!!name && name === destination.name));
    return [metadata, cluster].some((holder) =>
      /^(true|t|1)$/i.test(holder?.annotations?.[ANNOTATIONS.skipReconcile] ?? ''),
    );
  }

  #forget(key: AppKey): void {
    this.#seen.delete(key);
    for (const memory of this.#memories) memory.forget(key);
  }
}
