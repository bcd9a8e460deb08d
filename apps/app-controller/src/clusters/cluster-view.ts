import { EventEmitter, once } from 'node:events';
import type { Jq } from '@windlass/diff';
import { hasStatus, type KubeClient } from '@windlass/kube';
import { keyOf, refOf, type GroupKind, type KubeObject, type ObjectRef } from '@windlass/manifest';
import { messageOf, redactUrl, type Cluster } from '@windlass/model';
import type { Settings } from '@windlass/settings';
import { isCrd } from '@windlass/sync';
import type { AppKey } from '../queue/app-key.ts';
import type { ApiCatalog } from './api-catalog.ts';
import { ApiDiscovery } from './api-discovery.ts';
import { ChangeRouter, type Wake } from './change-router.ts';
import { ClusterLoading, LiveStateUnknown } from './failures.ts';
import { Followers, TOPICS } from './followers.ts';
import { KindSchemas } from './kind-schemas.ts';
import type { KindWatch } from './kind-watch.ts';
import { summarise, type LiveEntry } from './live-entry.ts';
import { LiveIndex } from './live-index.ts';
import { viewSettingsOf, type ViewSettings } from './view-settings.ts';
import { WatchSet } from './watch-set.ts';

const LONGEST_WAIT_MS = 15_000;

export interface ViewOptions {
  readonly cluster: Cluster;
  readonly client: KubeClient;
  readonly assertMayWrite: (app: AppKey) => void;
  /** The newest settings. A change to those that shape the view makes a new view. */
  readonly settings: () => Settings;
  readonly jq: Jq;
  readonly wake: Wake;
  readonly appNamed: (instanceName: string) => AppKey[];
  /** Every kind has been listed for the first time, or has failed. */
  readonly onLoaded: () => void;
  readonly onEvent: (ref: ObjectRef, seconds: number) => void;
  readonly onTrouble: (what: string, cause: unknown) => void;
}

/** What is in one cluster, kept current by watches and by the replies to our own writes. */
export class ClusterView {
  readonly cluster: Cluster;
  readonly index = new LiveIndex();
  readonly followers = new Followers();
  readonly schemas: KindSchemas;
  readonly openedAt = Date.now();

  readonly #closing = new AbortController();
  readonly #discovery: ApiDiscovery;
  readonly #watches: WatchSet;
  readonly #router: ChangeRouter;
  readonly #settings: ViewSettings;
  /** Applications that were told to come back. */
  readonly #waiting = new Set<AppKey>();
  readonly #fetched = new WeakMap<LiveEntry, KubeObject>();
  readonly #progress = new EventEmitter().setMaxListeners(0);
  #loaded = false;

  constructor(private readonly options: ViewOptions) {
    const { cluster, client, settings } = options;
    this.cluster = cluster;
    this.schemas = new KindSchemas(client);
    this.#settings = viewSettingsOf(settings());
    this.#router = new ChangeRouter({ ...options, index: this.index, followers: this.followers });
    this.#watches = new WatchSet({
      cluster,
      client,
      settings: this.#settings,
      sink: {
        store: (object, writer) => this.#change(keyOf(refOf(object)), object, writer),
        drop: (key, writer) => this.#change(key, undefined, writer),
        stateChanged: (watch, error) => this.#watchChanged(watch, error),
      },
      onCrash: (error) => this.#crash(error),
    });
    this.#discovery = new ApiDiscovery({
      client,
      signal: this.#closing.signal,
      isStillDefined: ({ plural, group }) =>
        !!this.index.get(`apiextensions.k8s.io/CustomResourceDefinition//${plural}.${group}`),
      onChange: () => this.#apisChanged(),
    });
  }

  get isClosed(): boolean {
    return this.#closing.signal.aborted;
  }

  get discovered(): Pick<ApiDiscovery, 'catalog' | 'error'> {
    return this.#discovery;
  }

  get health(): { connected: boolean; kubeVersion: string; kinds: number } {
    const { catalog, error } = this.#discovery;
    const connected = !error && this.#watches.all.some(({ state }) => state.is === 'current');
    return { connected, kubeVersion: catalog?.kubeVersion ?? '', kinds: catalog?.kinds.length ?? 0 };
  }

  /** Its writes leave only while this replica owns the application. */
  clientOf(app: AppKey): KubeClient {
    return this.options.client.guarded(() => this.options.assertMayWrite(app));
  }

  /** The cluster's APIs, once every kind has been listed or has failed. Until then it throws, and wakes `app` later. */
  apis(app: AppKey): ApiCatalog {
    const { catalog, error } = this.#discovery;
    if (catalog && this.#loaded && !this.isClosed) return catalog;
    if (catalog || !error) throw this.#loading(app, 'its objects are being listed');
    this.#waiting.add(app);
    throw new LiveStateUnknown(`cannot reach the cluster ${redactUrl(this.cluster.server)}: ${messageOf(error)}`);
  }

  /** Throws unless what the view holds of these kinds is what the cluster holds. */
  assertCurrent(app: AppKey, kinds: readonly GroupKind[]): void {
    const apis = this.apis(app);
    for (const kind of kinds) {
      const undescribed = apis.undescribedApiOf(kind);
      if (undescribed) throw new LiveStateUnknown(`the API ${undescribed}, which serves ${kind.kind}, is unavailable`);
      for (const { state } of this.#watches.ofKind(kind)) {
        if (state.is === 'loading') throw this.#loading(app, `${kind.kind} objects are being listed`);
        if (state.is === 'failed') throw new LiveStateUnknown(`cannot list ${kind.kind} objects: ${state.cause}`);
      }
    }
  }

  /** Throws while any kind is still on its way, so that finding nothing means that there is nothing. */
  assertSettled(app: AppKey): void {
    const loading = this.#watches.all.filter(({ state }) => state.is === 'loading');
    this.assertCurrent(
      app,
      loading.map(({ resource }) => resource),
    );
  }

  isWatched(ref: ObjectRef): boolean {
    return this.#watches.covering(ref) !== undefined;
  }

  /** The live object in the given API version, where the cluster serves that. It asks the cluster only if it must. */
  async read(ref: ObjectRef, apiVersion?: string): Promise<KubeObject | undefined> {
    const { catalog } = this.#discovery;
    const entry = this.index.get(keyOf(ref));
    const resource =
      (apiVersion ? catalog?.resourceFor({ apiVersion, kind: ref.kind }) : undefined) ?? catalog?.preferred(ref);
    if (!resource || (!entry && this.isWatched(ref))) return undefined;
    const inVersion = (body: KubeObject | undefined): boolean =>
      !!body && (!apiVersion || body.apiVersion === apiVersion);
    const held = entry && [entry.body, this.#fetched.get(entry)].find(inVersion);
    if (held) return held;
    const object = await this.options.client.get(resource, ref);
    if (entry && object) this.#fetched.set(entry, object);
    return object;
  }

  /** Takes in the reply to a write, so that what was true before it is never taken for its result. */
  put(reply: KubeObject, writer: AppKey): void {
    this.#watches.covering(refOf(reply))?.put(reply, writer);
  }

  remove(gone: KubeObject, writer: AppKey): void {
    this.#watches.covering(refOf(gone))?.remove(gone, writer);
  }

  /** Waits a while for a kind to be served and listed, if it is not. Resolves to whether it had to. */
  async awaitKind(app: AppKey, object: KubeObject): Promise<boolean> {
    const isReady = (): boolean =>
      !!this.apis(app).resourceFor(object) &&
      this.#watches.ofKind(refOf(object)).every(({ state }) => state.is !== 'loading');
    if (isReady()) return false;
    await this.rediscover();
    await this.#until(isReady);
    return true;
  }

  /** For a reader, who cannot be woken: waits a while for `apis` to have an answer. */
  loaded(): Promise<void> {
    return this.#until(() => this.#loaded || this.#discovery.error !== undefined);
  }

  rediscover(): Promise<void> {
    return this.#discovery.refresh();
  }

  close(): void {
    this.#closing.abort();
    this.#watches.stop();
    this.options.client.close();
    this.#wake([...this.followers.apps, ...this.#waiting]);
  }

  async #until(isReady: () => boolean): Promise<void> {
    if (isReady()) return;
    const signal = AbortSignal.timeout(LONGEST_WAIT_MS);
    while (!isReady() && !signal.aborted) await once(this.#progress, 'progress', { signal }).catch(() => undefined);
  }

  #change(key: string, object: KubeObject | undefined, writer?: AppKey): void {
    const started = performance.now();
    const before = this.index.get(key);
    const after = object && summarise(object, this.#settings, (wanted) => this.followers.of(wanted).size > 0);
    const ref = (after ?? before)?.ref;
    if (!ref || this.#settings.resourceFilter.excludesObject(ref, ref.namespace !== '', this.cluster.server)) return;
    if (after) this.index.set(after);
    else this.index.delete(key);
    if (!this.#loaded) return;

    this.#router.route(before, after, writer);
    this.options.onEvent(ref, (performance.now() - started) / 1000);
    if (isCrd(ref) || (ref.group === 'apiregistration.k8s.io' && ref.kind === 'APIService')) {
      // Both are named `<something>.<group>`.
      this.schemas.forget(ref.name.replace(/^[^.]*\./, ''));
      this.#discovery.expectChange();
    }
  }

  #watchChanged({ resource, state }: KindWatch, error: unknown): void {
    if (state.is === 'failed') this.options.onTrouble(`cannot list ${resource.kind} objects`, state.cause);
    if (state.is === 'failed' && (!error || hasStatus(error, 404))) this.#discovery.expectChange();
    this.#wake(this.followers.of(TOPICS.kind(resource)));
    this.#resume();
  }

  #apisChanged(): void {
    const { catalog, error } = this.#discovery;
    if (error) this.options.onTrouble('cannot discover its APIs', error);
    if (catalog) this.#watches.follow(catalog);
    this.schemas.forgetAllBut(catalog?.kubeVersion);
    this.#wake(this.followers.of(TOPICS.apis));
    this.#resume();
  }

  #resume(): void {
    const { catalog } = this.#discovery;
    if (catalog && !this.#loaded) {
      if (this.#watches.all.some(({ state }) => state.is === 'loading')) return;
      this.#loaded = true;
      this.options.onLoaded();
    }
    this.#progress.emit('progress');
    this.#wake(this.#waiting);
    this.#waiting.clear();
  }

  /** A view that has lost a watch is wrong for good. Its applications open a new one. */
  #crash(error: unknown): void {
    if (this.isClosed) return;
    this.options.onTrouble('a watch broke', error);
    this.close();
  }

  #loading(app: AppKey, why: string): ClusterLoading {
    if (this.isClosed) this.#wake([app]);
    this.#waiting.add(app);
    return new ClusterLoading(`waiting for the cluster: ${why}`);
  }

  #wake(apps: Iterable<AppKey>): void {
    for (const app of apps) this.options.wake(app, 'normal');
  }
}
