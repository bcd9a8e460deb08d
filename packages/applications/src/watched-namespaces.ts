import { matchesNamespacePattern } from '@windlass/go-syntax';
import { Informer, Listeners, type ApiResource, type KubeClient } from '@windlass/kube';
import type { Application, ApplicationSet } from '@windlass/model';

const PLAIN_NAMESPACE = /^[a-z\d-]+$/;

export interface StoreOptions {
  /** The control-plane namespace. */
  namespace: string;
  /** Names, globs or `/regular expressions/`. */
  otherNamespaces: string[];
  signal: AbortSignal;
  onError: (error: unknown) => void;
  /** Nothing is watched before this resolves. */
  startsAfter?: Promise<unknown>;
}

/**
 * The watches of one kind over the namespaces that may hold it. A namespace given by name has its own, which needs rights
 * there alone. Only a pattern makes it necessary to watch the whole cluster.
 */
export class WatchedNamespaces<T extends Application | ApplicationSet> {
  /** Waits for the control-plane namespace. Another that cannot be listed is reported, and holds nothing up. */
  readonly ready: Promise<unknown>;
  readonly listeners: Listeners<[current: T | undefined, previous: T | undefined]>;
  readonly #byNamespace = new Map<string, Informer<T>>();
  readonly #clusterWide?: Informer<T>;
  readonly #patterns: string[];

  constructor(
    private readonly client: KubeClient,
    private readonly resource: ApiResource,
    private readonly options: StoreOptions,
  ) {
    const others = options.otherNamespaces.map((pattern) => pattern.trim()).filter(Boolean);
    const names = others.filter((pattern) => PLAIN_NAMESPACE.test(pattern));
    this.#patterns = others.filter((pattern) => !names.includes(pattern));
    this.listeners = new Listeners(options.onError);

    const firstAnswers: Promise<void>[] = [];
    for (const name of new Set([options.namespace, ...names]))
      this.#byNamespace.set(name, this.#watch(name, firstAnswers));
    if (this.#patterns.length > 0) this.#clusterWide = this.#watch(undefined, firstAnswers);
    this.ready = Promise.all([this.informerOf(options.namespace)?.ready, ...firstAnswers]);
    // Nobody has to wait for it.
    this.ready.catch(() => undefined);
  }

  /** Undefined for a namespace that may hold none. */
  informerOf(namespace: string): Informer<T> | undefined {
    const own = this.#byNamespace.get(namespace);
    return (
      own ??
      (this.#patterns.some((pattern) => matchesNamespacePattern(pattern, namespace)) ? this.#clusterWide : undefined)
    );
  }

  list(): T[] {
    return [...this.#byNamespace.values(), this.#clusterWide].flatMap((informer) => informer?.list() ?? []);
  }

  #watch(namespace: string | undefined, firstAnswers: Promise<void>[]): Informer<T> {
    let onAnswer = (): void => undefined;
    firstAnswers.push(new Promise((resolve) => (onAnswer = resolve)));
    const informer: Informer<T> = new Informer<T>(this.client, this.resource, {
      namespace,
      signal: this.options.signal,
      startsAfter: this.options.startsAfter,
      keep: (object) => (this.informerOf(object.metadata.namespace) === informer ? object : undefined),
      onError: (error) => {
        onAnswer();
        this.options.onError(error);
      },
    });
    informer.onChange((current, previous) => this.listeners.tell(current, previous));
    void informer.ready.then(onAnswer, onAnswer);
    return informer;
  }
}
