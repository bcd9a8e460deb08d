import type { KubeObject } from '@windlass/manifest';
import type { KubeClient } from '../client.ts';
import { Listeners } from '../listeners.ts';
import type { ApiResource } from '../resources.ts';
import { ObjectCache, type Change, type Stored } from './object-cache.ts';
import { watchCollection, type WatchOptions } from './watch-collection.ts';

export interface InformerOptions<T> extends WatchOptions {
  /** Hears of each failure of the watch, which recovers by itself, and of what a listener throws. */
  onError: (error: unknown) => void;
  /** What to hold of an object; nothing if it returns undefined. Which of the two may depend on its name only. */
  keep?: (object: T) => T | undefined;
  /** Nothing is listed, watched or held before this resolves. */
  startsAfter?: Promise<unknown>;
}

/**
 * A collection held in memory and kept current, from construction until the signal is aborted. During an outage it
 * keeps what it knew. Its objects are shared, so nobody may change them, and hold no `managedFields`.
 */
export class Informer<T extends Stored = KubeObject> {
  /** Resolves once the first list is whole. Rejects only if the signal is aborted before that. */
  readonly ready: Promise<void>;
  readonly #cache = new ObjectCache<T>();
  readonly #listeners: Listeners<Change<T>>;
  readonly #keep: (object: T) => T | undefined;

  constructor(client: KubeClient, resource: ApiResource, options: InformerOptions<T>) {
    const { signal, onError, keep = (object: T) => object } = options;
    this.#listeners = new Listeners(onError);
    this.#keep = (object) => keep(withoutManagedFields(object));
    this.ready = new Promise((resolve, reject) => {
      this.#follow(client, resource, options, resolve).then(() => reject(signal.reason as Error), onError);
    });
    // Nobody has to wait for it.
    this.ready.catch(() => undefined);
  }

  get(namespace: string | undefined, name: string): T | undefined {
    return this.#cache.get(namespace, name);
  }

  list(): T[] {
    return this.#cache.list();
  }

  /** Fires once for each version, whichever way it came. Returns the way to stop listening. */
  onChange(listener: (current: T | undefined, previous: T | undefined) => void): () => void {
    return this.#listeners.add(listener);
  }

  /** Takes in the server's reply to a read or a write, unless something newer is known. Returns it as it is held. */
  put(reply: T): T {
    const kept = this.#keep(reply);
    if (!kept) return reply;
    this.#announce(this.#cache.replied(kept));
    const held = this.get(kept.metadata.namespace, kept.metadata.name ?? '');
    return held && held.metadata.resourceVersion === kept.metadata.resourceVersion ? held : kept;
  }

  /** Drops an object that a reply showed to be gone. Late news of it does not bring it back. */
  evict(object: T): void {
    this.#announce(this.#cache.repliedGone(object));
  }

  async #follow(
    client: KubeClient,
    resource: ApiResource,
    options: InformerOptions<T>,
    onListed: () => void,
  ): Promise<void> {
    if (options.startsAfter) await options.startsAfter;
    let listed: T[] = [];
    for await (const event of watchCollection<T>(client, resource, options)) {
      switch (event.type) {
        case 'listing':
          listed = [];
          break;
        case 'page':
          listed.push(...event.objects.flatMap((object) => this.#keep(object) ?? []));
          break;
        case 'listed':
          this.#announce(this.#cache.listed(listed.splice(0), event.resourceVersion));
          onListed();
          break;
        case 'changed':
        case 'deleted':
          this.#apply(event.type, this.#keep(event.object));
          break;
        case 'failed':
          options.onError(event.error);
          break;
        case 'resumed':
      }
    }
  }

  #apply(type: 'changed' | 'deleted', object: T | undefined): void {
    if (object) this.#announce(this.#cache[type](object));
  }

  #announce(changes: Change<T>[]): void {
    for (const change of changes) this.#listeners.tell(...change);
  }
}

function withoutManagedFields<T extends Stored>(object: T): T {
  const { managedFields, ...metadata } = object.metadata as Stored['metadata'] & { managedFields?: unknown };
  return { ...object, metadata };
}
