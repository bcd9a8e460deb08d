import { Injectable } from '@nestjs/common';
import { messageOf } from '@windlass/model';
import { compose, variablesOf } from '@windlass/notification-rules';
import { Outbound, SendFailed } from '@windlass/notifiers';
import { Log } from '@windlass/service';
import { tracedFrom } from '@windlass/tracing';
import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import { nameOf, type Verdict } from '../evaluation/evaluator.ts';
import { NotificationMetrics } from '../metrics.ts';
import { Params } from '../params.ts';
import type { Shift } from './shift.ts';

const SENDS_PER_RECEIVER = 64;

/** One recipient of one service, whichever application the news is of. */
interface Receiver {
  limit: LimitFunction;
  /** By the monotonic clock. */
  quietUntil: number;
}

/** Makes single attempts, and keeps to what each receiver has asked for. */
@Injectable()
export class Courier {
  readonly #receivers = new LRUCache<string, Receiver>({ max: 10_000 });

  constructor(
    private readonly outbound: Outbound,
    private readonly params: Params,
    private readonly metrics: NotificationMetrics,
    private readonly log: Log,
  ) {}

  /** What is left of a Retry-After. */
  quietMs(verdict: Verdict): number {
    return Math.max(0, this.#receiverOf(verdict).quietUntil - performance.now());
  }

  /** A failure is logged and counted, and then thrown. */
  deliver(verdict: Verdict, shift: Shift): Promise<void> {
    return this.#receiverOf(verdict).limit(async () => {
      while (this.quietMs(verdict) > 0) await shift.pause(this.quietMs(verdict));
      const attributes = { 'windlass.trigger': verdict.subscription.trigger, 'windlass.service': verdict.service.name };
      const span = { name: 'notify', kind: 'client', app: nameOf(verdict.subject.app), attributes } as const;
      await shift.send(() => tracedFrom(undefined, span, () => this.#attempt(verdict)));
    });
  }

  async #attempt(verdict: Verdict): Promise<void> {
    const { configuration, subject, subscription, service, condition } = verdict;
    const { trigger, recipient } = subscription;
    const labels = { trigger, service: service.name };
    const fields = { app: nameOf(subject.app), ...labels, recipient: configuration.mask(recipient) };
    const allowedHosts = configuration.tenant ? this.params.allowedHosts : [];
    try {
      const variables = variablesOf(subject, configuration, subscription);
      const notification = await compose(configuration, { send: condition.send, service }, variables);
      await this.outbound.send({ service, recipient, allowedHosts }, notification);
    } catch (error) {
      const retryAfterMs = error instanceof SendFailed && error.prospects.retryAfterMs;
      if (retryAfterMs) this.#receiverOf(verdict).quietUntil = performance.now() + retryAfterMs;
      this.metrics.deliveries.inc({ ...labels, succeeded: 'false' });
      this.log.error({ ...fields, error: configuration.mask(messageOf(error)) }, 'cannot send a notification');
      throw error;
    }
    this.metrics.deliveries.inc({ ...labels, succeeded: 'true' });
    this.log.info(fields, 'sent a notification');
  }

  #receiverOf({ configuration, service, subscription }: Verdict): Receiver {
    const key = JSON.stringify([configuration.tenant, service.name, service.options, subscription.recipient]);
    const receiver = this.#receivers.get(key) ?? { limit: pLimit(SENDS_PER_RECEIVER), quietUntil: 0 };
    this.#receivers.set(key, receiver);
    return receiver;
  }
}
