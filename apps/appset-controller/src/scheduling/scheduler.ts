import { Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { SetStore, type SetRef } from '@windlass/generators';
import { WorkQueue } from '@windlass/kube';
import { Log, Metrics, Runtime } from '@windlass/service';
import { tracedFrom } from '@windlass/tracing';
import { WriterGate } from '@windlass/writer-gate';
import { Params } from '../params.ts';
import { Generations } from '../pass/generations.ts';
import { Reconciler } from '../pass/reconciler.ts';
import { Leadership } from './leadership.ts';
import { keyOf, refOf } from './set-key.ts';

/** Runs passes while this replica leads. */
@Injectable()
export class Scheduler implements OnApplicationBootstrap, OnApplicationShutdown {
  #queue?: WorkQueue;
  #leading?: Promise<void>;

  constructor(
    private readonly leadership: Leadership,
    private readonly gate: WriterGate,
    private readonly sets: SetStore,
    private readonly generations: Generations,
    private readonly reconciler: Reconciler,
    private readonly params: Params,
    private readonly runtime: Runtime,
    private readonly log: Log,
    private readonly metrics: Metrics,
  ) {}

  onApplicationBootstrap(): void {
    this.#leading = this.#lead();
  }

  async onApplicationShutdown(): Promise<void> {
    await this.#leading;
  }

  /** A pass that runs the generators. */
  regenerate(set: SetRef): void {
    this.generations.expire(set);
    this.#queue?.add(keyOf(set), 'urgent');
  }

  /** A pass with what the generators last gave. */
  revisit(set: SetRef, delayMs = 0): void {
    this.#queue?.addAfter(keyOf(set), delayMs);
  }

  async #lead(): Promise<void> {
    const onStart = this.metrics.queue('appset', 'ApplicationSets', () => this.#queue?.depth ?? 0);
    for await (const tenure of this.gate.hold(this.leadership, this.runtime.signal)) {
      this.log.info({}, 'leading');
      const queue = new WorkQueue({
        concurrency: this.params.setsAtOnce,
        signal: tenure,
        work: async (key, signal) => {
          const span = { name: 'reconcile set', attributes: { 'windlass.application_set': key } };
          const nextInMs = await tracedFrom(undefined, span, () => this.reconciler.reconcile(refOf(key), signal));
          if (nextInMs < Infinity) queue.addAfter(key, nextInMs);
        },
        onStart,
        onError: (error, applicationSet) => this.log.warn({ error, applicationSet }, 'a pass was cut short'),
      });
      this.#queue = queue;
      for (const { metadata } of this.sets.list()) this.regenerate(metadata);
      if (!tenure.aborted) await new Promise((resolve) => tenure.addEventListener('abort', resolve));
      await queue.drained();
    }
  }
}
