import { Injectable } from '@nestjs/common';
import { WorkQueue, type Priority } from '@windlass/kube';
import { Log, Metrics } from '@windlass/service';
import { Params } from '../params.ts';
import type { AppKey } from './app-key.ts';
import { deeperOf, type Depth } from './depth.ts';

interface Wish {
  depth: Depth;
  readonly waiters: (() => void)[];
}

/** Which applications need a look, how deep, and how soon. One application is never worked on twice at once. */
@Injectable()
export class AppQueue {
  readonly #wishes = new Map<AppKey, Wish>();
  readonly #onStart: ReturnType<Metrics['queue']>;
  #queue?: WorkQueue;

  constructor(
    private readonly params: Params,
    private readonly log: Log,
    metrics: Metrics,
  ) {
    this.#onStart = metrics.queue('reconcile', 'Applications', () => this.depth);
  }

  get depth(): number {
    return this.#queue?.depth ?? 0;
  }

  /** Works until `signal` aborts. At all other times, wakes are dropped. */
  start(reconcile: (key: AppKey, depth: Depth) => Promise<void>, signal: AbortSignal): void {
    this.#queue = new WorkQueue({
      concurrency: this.params.appsAtOnce,
      work: (key) => this.#grant(key, reconcile),
      onError: (error, app) => this.log.warn({ app, error }, 'reconciliation failed, and will be repeated'),
      onStart: this.#onStart,
      signal,
    });
  }

  /** Resolves once the work that was under way when the signal aborted has ended. */
  async stopped(): Promise<void> {
    const queue = this.#queue;
    this.#queue = undefined;
    await queue?.drained();
    for (const { waiters } of this.#wishes.values()) waiters.forEach((resolve) => resolve());
    this.#wishes.clear();
  }

  wake(key: AppKey, priority: Priority, depth: Depth = 'live'): void {
    if (!this.#queue) return;
    if (depth !== 'live') this.#wish(key, depth);
    this.#queue.add(key, priority);
  }

  wakeAt(key: AppKey, time: number, priority: Priority): void {
    if (time < Infinity) this.#queue?.addAfter(key, Math.max(0, time - Date.now()), priority);
  }

  /** Resolves once a reconciliation that started after this call has ended, however it ended. */
  async reconcileNow(key: AppKey, depth: Depth): Promise<void> {
    if (!this.#queue) return;
    await new Promise<void>((resolve) => {
      this.#wish(key, depth).waiters.push(resolve);
      this.wake(key, 'urgent');
    });
  }

  /** Has the next reconciliation look at least this deep, whenever it comes. */
  owe(key: AppKey, depth: Depth): void {
    if (depth !== 'live') this.#wish(key, depth);
  }

  #wish(key: AppKey, depth: Depth): Wish {
    const wish = this.#wishes.get(key) ?? { depth, waiters: [] };
    wish.depth = deeperOf(wish.depth, depth);
    this.#wishes.set(key, wish);
    return wish;
  }

  async #grant(key: AppKey, reconcile: (key: AppKey, depth: Depth) => Promise<void>): Promise<void> {
    const { depth = 'live', waiters = [] } = this.#wishes.get(key) ?? {};
    this.#wishes.delete(key);
    try {
      await reconcile(key, depth);
    } catch (error) {
      this.owe(key, depth);
      throw error;
    } finally {
      waiters.forEach((resolve) => resolve());
    }
  }
}
