import { WatchedNamespaces, type StoreOptions } from '@windlass/applications';
import { RESOURCES, type KubeClient } from '@windlass/kube';
import type { ApplicationSet } from '@windlass/model';

export interface SetRef {
  namespace: string;
  name: string;
}

/** The installation's ApplicationSets, kept current. Replies to reads and writes go into the cache. */
export class SetStore {
  /** Waits for the control-plane namespace. Others that cannot be listed are reported, and hold nothing up. */
  readonly ready: Promise<unknown>;
  readonly #watched: WatchedNamespaces<ApplicationSet>;

  constructor(
    private readonly client: KubeClient,
    options: StoreOptions,
  ) {
    this.#watched = new WatchedNamespaces(client, RESOURCES.applicationSet, options);
    this.ready = this.#watched.ready;
  }

  get({ namespace, name }: SetRef): ApplicationSet | undefined {
    return this.#watched.informerOf(namespace)?.get(namespace, name);
  }

  list(): ApplicationSet[] {
    return this.#watched.list();
  }

  onChange(listener: (current: ApplicationSet | undefined, previous: ApplicationSet | undefined) => void): () => void {
    return this.#watched.listeners.add(listener);
  }

  /** Resolves once there is a set, or has been one. */
  firstSeen(): Promise<void> {
    return new Promise((resolve) => {
      if (this.list().length > 0) resolve();
      else this.onChange(() => resolve());
    });
  }

  /** From the API server. */
  async read(ref: SetRef): Promise<ApplicationSet | undefined> {
    const reply = await this.client.get<ApplicationSet>(RESOURCES.applicationSet, ref);
    return reply && this.#keep(reply);
  }

  async create(set: ApplicationSet): Promise<ApplicationSet> {
    const typed = { ...set, apiVersion: 'argoproj.io/v1alpha1', kind: 'ApplicationSet' };
    return this.#keep(await this.client.create<ApplicationSet>(RESOURCES.applicationSet, typed));
  }

  /** A merge patch. A `uid` or a `resourceVersion` in its metadata is a precondition. */
  async patch(ref: SetRef, body: object, subresource?: 'status'): Promise<ApplicationSet> {
    const options = { type: 'merge', body, subresource } as const;
    return this.#keep(await this.client.patch<ApplicationSet>(RESOURCES.applicationSet, ref, options));
  }

  async delete({ metadata }: ApplicationSet): Promise<void> {
    await this.client.delete(RESOURCES.applicationSet, metadata, { uid: metadata.uid });
  }

  #keep(reply: ApplicationSet): ApplicationSet {
    return this.#watched.informerOf(reply.metadata.namespace)?.put(reply) ?? reply;
  }
}
