import { Injectable } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import type { Application } from '@windlass/model';
import { Installation } from '@windlass/settings';
import { isSuspended } from '../admission/suspension.ts';
import { Autopilot } from '../automation/autopilot.ts';
import { LastAttempts } from '../automation/last-attempts.ts';
import { Clusters } from '../clusters/clusters.ts';
import { Deleter } from '../deletion/deleter.ts';
import { DesiredStates } from '../desired/desired-states.ts';
import { AppMetrics } from '../metrics/app-metrics.ts';
import { AbandonedHooks } from '../operations/abandoned-hooks.ts';
import { Attempts } from '../operations/attempts.ts';
import { Meter } from '../ownership/meter.ts';
import { Ownership } from '../ownership/ownership.ts';
import { appKeyOf, parseAppKey, type AppKey } from '../queue/app-key.ts';
import type { Depth } from '../queue/depth.ts';
import { Reconciler } from './reconciler.ts';
import { Triggers } from './triggers.ts';

/** The applications that this replica looks after. Nothing that it remembers of one outlives its ownership. */
@Injectable()
export class Tended {
  readonly #seen = new Set<AppKey>();
  readonly #running = new Map<AppKey, Promise<unknown>>();
  readonly #memories: { forget(key: AppKey): void }[];

  constructor(
    private readonly ownership: Ownership,
    private readonly apps: ApplicationStore,
    private readonly installation: Installation,
    private readonly triggers: Triggers,
    private readonly reconciler: Reconciler,
    private readonly metrics: AppMetrics,
    private readonly meter: Meter,
    private readonly abandonedHooks: AbandonedHooks,
    clusters: Clusters,
    desired: DesiredStates,
    attempts: Attempts,
    lastAttempts: LastAttempts,
    deleter: Deleter,
    autopilot: Autopilot,
  ) {
    this.#memories = [clusters, desired, attempts, lastAttempts, deleter, autopilot];
  }

  async tend(key: AppKey, depth: Depth): Promise<void> {
    const run = this.#reconcile(key, depth);
    this.#running.set(key, run);
    try {
      await run;
    } catch (error) {
      if (!this.ownership.revoked.has(key)) throw error;
    } finally {
      this.#running.delete(key);
      if (this.ownership.revoked.delete(key)) this.#startAfresh(key);
    }
  }

  /** Takes up what was gained and drops what was lost. Resolves once no work runs on the latter. */
  async followOwnership(): Promise<void> {
    const owned = this.apps.list().filter((app) => this.ownership.owns(app));
    const keys = new Set(owned.map(appKeyOf));
    for (const key of [...this.#seen].filter((each) => !keys.has(each))) {
      if (this.#running.has(key)) this.ownership.revoked.add(key);
      else this.#drop(key);
    }
    this.triggers.wakeFirstTime(owned.filter((app) => !this.#seen.has(appKeyOf(app))));
    await Promise.allSettled([...this.ownership.revoked].flatMap((key) => this.#running.get(key) ?? []));
  }

  async #reconcile(key: AppKey, depth: Depth): Promise<void> {
    const cached = this.apps.get(parseAppKey(key));
    if (!cached) await this.abandonedHooks.release(key);
    if (!cached || !this.ownership.owns(cached)) this.#drop(key);
    else if (isSuspended(cached, this.installation)) this.#forget(key);
    else await this.#reconcileOwned(key, cached, depth);
  }

  async #reconcileOwned(key: AppKey, cached: Application, depth: Depth): Promise<void> {
    const isNew = !this.#seen.has(key);
    this.#seen.add(key);
    // The last owner may have stored progress that the watch has yet to bring.
    const app = isNew && cached.operation ? await this.#readFirst(cached) : cached;
    if (!app) return;
    this.meter.reconciled(app);
    await this.metrics.timeReconciliation(app, () => this.reconciler.reconcile(app, depth));
  }

  #readFirst(app: Application): Promise<Application | undefined> {
    return this.apps.read(app.metadata).catch((error: unknown) => {
      this.#seen.delete(appKeyOf(app));
      throw error;
    });
  }

  #startAfresh(key: AppKey): void {
    this.#drop(key);
    const app = this.apps.get(parseAppKey(key));
    if (app && this.ownership.owns(app)) this.triggers.wakeFirstTime([app]);
  }

  #drop(key: AppKey): void {
    this.metrics.forget(key);
    this.#forget(key);
  }

  #forget(key: AppKey): void {
    this.#seen.delete(key);
    for (const memory of this.#memories) memory.forget(key);
  }
}
