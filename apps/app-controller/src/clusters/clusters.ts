import { Injectable } from '@nestjs/common';
import { KubeClient, Listeners } from '@windlass/kube';
import type { ObjectRef } from '@windlass/manifest';
import { redactUrl, type Cluster } from '@windlass/model';
import { ScriptRunner } from '@windlass/scripts';
import { Log } from '@windlass/service';
import { Installation } from '@windlass/settings';
import { untraced } from '@windlass/tracing';
import type { Scope } from '../admission/admission.ts';
import { Ownership } from '../ownership/ownership.ts';
import type { AppKey } from '../queue/app-key.ts';
import { AppQueue } from '../queue/app-queue.ts';
import { ClusterView } from './cluster-view.ts';
import { HeadStart } from './head-start.ts';
import { viewSettingsDigest } from './view-settings.ts';

/** A view outlives its last application by this long, since another often follows. */
const IDLE_MS = 60_000;

/** A live view for each cluster that has applications. */
@Injectable()
export class Clusters {
  readonly events = new Listeners<[cluster: Cluster, ref: ObjectRef, seconds: number]>((error) =>
    this.log.error({ error }, 'a listener broke'),
  );
  readonly #views = new Map<Cluster, ClusterView>();
  readonly #viewOfApp = new Map<AppKey, ClusterView>();
  #shape: string;

  constructor(
    private readonly installation: Installation,
    private readonly ownership: Ownership,
    private readonly queue: AppQueue,
    private readonly headStart: HeadStart,
    private readonly scripts: ScriptRunner,
    private readonly log: Log,
  ) {
    this.#shape = viewSettingsDigest(installation.settings);
    installation.onChange((topic) => {
      if (topic === 'settings' || topic === 'clusters') this.#closeOutdated();
    });
  }

  get views(): ClusterView[] {
    return [...this.#views.values()].filter(({ isClosed }) => !isClosed);
  }

  viewFor(cluster: Cluster): ClusterView {
    const view = this.#views.get(cluster);
    return view && !view.isClosed ? view : untraced(() => this.#open(cluster));
  }

  /** The view of an application's cluster, which stays open for as long as the application is there. */
  viewOf({ key, cluster }: Scope): ClusterView {
    const view = this.viewFor(cluster);
    if (this.#viewOfApp.get(key) !== view) {
      this.forget(key);
      this.#viewOfApp.set(key, view);
    }
    return view;
  }

  forget(key: AppKey): void {
    const view = this.#viewOfApp.get(key);
    if (!view) return;
    this.#viewOfApp.delete(key);
    view.followers.forget(key);
    if (view.followers.isEmpty) this.#closeOnceIdle(view);
  }

  closeUnowned(): void {
    for (const view of this.#views.values()) if (!this.ownership.ownsPartOf(view.cluster)) this.#close(view);
  }

  #open(cluster: Cluster): ClusterView {
    this.ownership.assertOwnsPartOf(cluster);
    const server = redactUrl(cluster.server);
    const view: ClusterView = new ClusterView({
      cluster,
      client: KubeClient.forCluster(cluster),
      assertMayWrite: (app) => this.ownership.assertMayWrite(app, cluster),
      settings: () => this.installation.settings,
      jq: this.scripts,
      wake: (app, priority) => this.queue.wake(app, priority),
      appNamed: (instanceName) => this.headStart.appNamed(instanceName),
      onLoaded: () => this.headStart.give(view),
      onEvent: (ref, seconds) => this.events.tell(cluster, ref, seconds),
      onTrouble: (what, error) => this.log.warn({ server, error }, what),
    });
    this.log.info({ server }, 'watching a cluster');
    this.#views.set(cluster, view);
    this.#closeOnceIdle(view);
    return view;
  }

  #closeOutdated(): void {
    const shape = viewSettingsDigest(this.installation.settings);
    const clusters = new Set(shape === this.#shape ? this.installation.clusters() : []);
    this.#shape = shape;
    for (const view of this.#views.values()) if (!clusters.has(view.cluster)) this.#close(view);
  }

  #closeOnceIdle(view: ClusterView): void {
    setTimeout(() => {
      if (![...this.#viewOfApp.values()].includes(view)) this.#close(view);
    }, IDLE_MS).unref();
  }

  #close(view: ClusterView): void {
    if (this.#views.get(view.cluster) === view) this.#views.delete(view.cluster);
    if (!view.isClosed) view.close();
  }
}
