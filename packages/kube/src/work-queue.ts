import { backoffMs, onAbort } from './waiting.ts';

const PRIORITIES = ['urgent', 'normal', 'background'] as const;
const BACKOFF = { firstMs: 250, capMs: 60_000 };
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export type Priority = (typeof PRIORITIES)[number];

export interface WorkQueueOptions {
  /** How many keys run at once. Urgent work has a quarter as many slots again, and at least one, to itself. */
  concurrency: number;
  work: (key: string, signal: AbortSignal) => Promise<void>;
  onError: (error: unknown, key: string) => void;
  onStart?: (priority: Priority, waitedSeconds: number) => void;
  signal: AbortSignal;
}

interface Run {
  priority: Priority;
  /** Set if the key was added meanwhile. */
  again?: Priority;
  forgotten?: boolean;
}

interface Delayed {
  dueAt: number;
  priority: Priority;
  timer: NodeJS.Timeout;
}

const higher = (a: Priority, b: Priority = a): Priority => (PRIORITIES.indexOf(b) < PRIORITIES.indexOf(a) ? b : a);

/**
 * Keys that need work, by priority and then in order of arrival. A key waits once however often it is added, never runs
 * beside itself, and runs again if it was added while running. If its work throws, it is retried with back-off.
 */
export class WorkQueue {
  readonly #options: WorkQueueOptions;
  /** Each key, with the time at which it got this priority. */
  readonly #waiting: Record<Priority, Map<string, number>> = {
    urgent: new Map(),
    normal: new Map(),
    background: new Map(),
  };
  readonly #running = new Map<string, Run>();
  readonly #delayed = new Map<string, Delayed>();
  readonly #failures = new Map<string, number>();
  readonly #awaitingDrain: (() => void)[] = [];
  #isDispatchDue = false;

  constructor(options: WorkQueueOptions) {
    this.#options = options;
    onAbort(options.signal, () => {
      const waiting = Object.values(this.#waiting).flatMap((keys) => [...keys.keys()]);
      for (const key of [...waiting, ...this.#delayed.keys(), ...this.#running.keys()]) this.forget(key);
    });
  }

  /** How many keys wait for a slot. */
  get depth(): number {
    return PRIORITIES.reduce((sum, priority) => sum + this.#waiting[priority].size, 0);
  }

  /** Adding a key that waits already can only raise its priority. */
  add(key: string, priority: Priority = 'normal'): void {
    if (this.#options.signal.aborted) return;
    const run = this.#running.get(key);
    if (run) {
      run.again = higher(priority, run.again);
      return;
    }
    const earlier = PRIORITIES.find((level) => this.#waiting[level].has(key));
    if (higher(priority, earlier) === earlier) return;
    if (earlier) this.#waiting[earlier].delete(key);
    this.#waiting[priority].set(key, performance.now());
    this.#dispatchSoon();
  }

  /** A key has one timer: the earliest time that was asked for, with the highest priority. */
  addAfter(key: string, ms: number, priority: Priority = 'normal'): void {
    if (this.#options.signal.aborted) return;
    const now = performance.now();
    const earlier = this.#delayed.get(key);
    const dueAt = Math.min(now + ms, earlier?.dueAt ?? Infinity);
    const highest = higher(priority, earlier?.priority);
    const fire = (): void => {
      this.#delayed.delete(key);
      this.add(key, highest);
    };
    clearTimeout(earlier?.timer);
    const timer = setTimeout(fire, Math.min(Math.ceil(Math.max(dueAt - now, 0)), LONGEST_TIMER_MS));
    this.#delayed.set(key, { dueAt, priority: highest, timer });
  }

  /** Drops all that is planned for a key. A run in progress finishes, and is not retried. */
  forget(key: string): void {
    for (const priority of PRIORITIES) this.#waiting[priority].delete(key);
    clearTimeout(this.#delayed.get(key)?.timer);
    this.#delayed.delete(key);
    this.#failures.delete(key);
    const run = this.#running.get(key);
    if (run) Object.assign(run, { again: undefined, forgotten: true });
    this.#dispatchSoon();
  }

  /** Resolves once nothing runs or waits for a slot. Keys with a timer do not count. */
  drained(): Promise<void> {
    this.#dispatchSoon();
    return new Promise((resolve) => this.#awaitingDrain.push(resolve));
  }

  // Through the event loop, so that thousands of runs that await no I/O cannot hold up a watch or a lease.
  #dispatchSoon(): void {
    if (this.#isDispatchDue) return;
    this.#isDispatchDue = true;
    setImmediate(() => {
      this.#isDispatchDue = false;
      for (const priority of PRIORITIES) this.#startWaiting(priority);
      if (this.#running.size === 0) for (const resolve of this.#awaitingDrain.splice(0)) resolve();
    });
  }

  #startWaiting(priority: Priority): void {
    for (const [key, since] of this.#waiting[priority]) {
      if (!this.#hasSlotFor(priority)) return;
      this.#waiting[priority].delete(key);
      this.#options.onStart?.(priority, (performance.now() - since) / 1000);
      void this.#run(key, { priority });
    }
  }

  #hasSlotFor(priority: Priority): boolean {
    const { concurrency } = this.#options;
    return this.#running.size < (priority === 'urgent' ? concurrency + Math.ceil(concurrency / 4) : concurrency);
  }

  async #run(key: string, run: Run): Promise<void> {
    const { work, onError, signal } = this.#options;
    this.#running.set(key, run);
    try {
      await work(key, signal);
      this.#failures.delete(key);
    } catch (error) {
      if (!run.forgotten) this.#retry(key, run.priority);
      if (!signal.aborted) onError(error, key);
    } finally {
      this.#running.delete(key);
      if (run.again) this.add(key, run.again);
      this.#dispatchSoon();
    }
  }

  // Work that keeps failing must not fill the slots that are kept for what a person waits for.
  #retry(key: string, priority: Priority): void {
    const failures = (this.#failures.get(key) ?? 0) + 1;
    this.#failures.set(key, failures);
    this.addAfter(key, backoffMs(failures, BACKOFF), priority === 'urgent' ? 'normal' : priority);
  }
}
