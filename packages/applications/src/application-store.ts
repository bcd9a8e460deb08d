import { hasStatus, RESOURCES, type Informer, type KubeClient } from '@windlass/kube';
import type { Application, Operation } from '@windlass/model';
import { ApplicationBeingDeleted, ApplicationNotFound, NamespaceNotEnabled, OperationInProgress } from './failures.ts';
import { patchBetween, type Patch } from './patch.ts';
import { WatchedNamespaces, type StoreOptions } from './watched-namespaces.ts';

const MAX_CONFLICTS = 25;

export interface ApplicationRef {
  namespace: string;
  name: string;
}

/** Returns the application as it should be, or undefined to leave it. It may run several times, and must not mutate. */
export type Change = (current: Application) => Application | undefined;

/**
 * The installation's Applications, held in memory without their `managedFields`. The reply to every read and write goes
 * into the cache, so a caller sees its own writes at once, and no application ever goes back to an older version.
 */
export class ApplicationStore {
  private constructor(
    private readonly client: KubeClient,
    private readonly watched: WatchedNamespaces<Application>,
    private readonly assertMayWrite: (ref: ApplicationRef) => void = () => undefined,
  ) {}

  static async open(client: KubeClient, options: StoreOptions): Promise<ApplicationStore> {
    const store = ApplicationStore.unready(client, options);
    await store.ready;
    return store;
  }

  /** A store that is empty, whatever the cluster holds, until it is `ready`. */
  static unready(client: KubeClient, options: StoreOptions): ApplicationStore {
    return new ApplicationStore(client, new WatchedNamespaces<Application>(client, RESOURCES.application, options));
  }

  get ready(): Promise<unknown> {
    return this.watched.ready;
  }

  /** The same cache, with a check that runs right before each write leaves. */
  guarded(assertMayWrite: (ref: ApplicationRef) => void): ApplicationStore {
    return new ApplicationStore(this.client, this.watched, (ref) => {
      this.assertMayWrite(ref);
      assertMayWrite(ref);
    });
  }

  get({ namespace, name }: ApplicationRef): Application | undefined {
    return this.watched.informerOf(namespace)?.get(namespace, name);
  }

  list(): Application[] {
    return this.watched.list();
  }

  /** Fires once for each version, whether a reply or the watch brought it. Returns the way to stop listening. */
  onChange(listener: (current: Application | undefined, previous: Application | undefined) => void): () => void {
    return this.watched.listeners.add(listener);
  }

  /** At least as new as the API server's version at the time of the call. */
  async read(ref: ApplicationRef): Promise<Application | undefined> {
    const informer = this.watched.informerOf(ref.namespace);
    if (!informer) return undefined;
    const before = this.get(ref);
    const reply = await this.client.get<Application>(RESOURCES.application, ref);
    if (reply) informer.put(reply);
    else if (before) informer.evict(before);
    return this.get(ref);
  }

  /**
   * Writes only what `change` altered, and only if the application is still the version that it saw; otherwise it reads
   * again and repeats. Resolves to the application as it now stands, or to undefined if it is gone.
   */
  async update(ref: ApplicationRef, change: Change): Promise<Application | undefined> {
    let current = this.get(ref) ?? (await this.read(ref));
    for (let conflicts = 0; current; conflicts++) {
      const patch = patchBetween(current, change(current) ?? current);
      if (!patch) return current;
      try {
        return await this.#write(current, patch);
      } catch (error) {
        if (!hasStatus(error, 404, 409) || conflicts === MAX_CONFLICTS) throw error;
      }
      current = await this.read(ref);
    }
    return undefined;
  }

  async create(app: Application): Promise<Application> {
    const informer = this.#informerOf(app.metadata);
    const typed = { ...app, apiVersion: 'argoproj.io/v1alpha1', kind: 'Application' };
    return informer.put(await this.#writerOf(app.metadata).create<Application>(RESOURCES.application, typed));
  }

  /** With a `uid`, fails with status 409 if the name has passed to another application. A missing one is no error. */
  async delete(ref: ApplicationRef & { uid?: string }): Promise<void> {
    const informer = this.#informerOf(ref);
    const before = this.get(ref);
    const remaining = await this.#writerOf(ref).delete<Application>(RESOURCES.application, ref, { uid: ref.uid });
    if (remaining?.metadata.finalizers?.length) informer.put(remaining);
    else if (before) informer.evict(before);
  }

  /** Requests a sync and clears the result of the last one. Of several callers at once, one succeeds. */
  async recordOperation(ref: ApplicationRef, operation: Operation): Promise<Application> {
    // A refusal writes nothing, so nothing would catch it if it rested on a cache that lags.
    const cached = this.get(ref);
    if (cached?.operation || cached?.metadata.deletionTimestamp) await this.read(ref);
    const recorded = await this.update(ref, (app) => withOperation(app, operation));
    if (!recorded) throw new ApplicationNotFound(`application "${ref.name}" not found in ${ref.namespace}`);
    return recorded;
  }

  async #write(current: Application, patch: Patch): Promise<Application | undefined> {
    const informer = this.#informerOf(current.metadata);
    const reply = await this.#writerOf(current.metadata).patch<Application>(
      RESOURCES.application,
      current.metadata,
      patch,
    );
    // The write that removes the last finalizer deletes the application, and is answered like any other.
    if (!reply.metadata.deletionTimestamp || reply.metadata.finalizers?.length) return informer.put(reply);
    informer.evict(reply);
    return undefined;
  }

  #writerOf(ref: ApplicationRef): KubeClient {
    return this.client.guarded(() => this.assertMayWrite(ref));
  }

  #informerOf({ namespace }: ApplicationRef): Informer<Application> {
    const informer = this.watched.informerOf(namespace);
    if (informer) return informer;
    throw new NamespaceNotEnabled(`namespace "${namespace}" is not permitted: add it to application.namespaces`);
  }
}

function withOperation(app: Application, operation: Operation): Application {
  if (app.metadata.deletionTimestamp) throw new ApplicationBeingDeleted('application is deleting');
  if (app.operation) throw new OperationInProgress('another operation is already in progress');
  return { ...app, operation, status: app.status && { ...app.status, operationState: undefined } };
}
