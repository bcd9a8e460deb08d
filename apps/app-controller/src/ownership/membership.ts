import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { KubeClient, LeaseHolder } from '@windlass/kube';
import { annotationsOf, leaseNameOf, type Report } from '@windlass/roster';
import { Log, Runtime } from '@windlass/service';
import { WriterGate } from '@windlass/writer-gate';

/** At shutdown, requests in flight get this long before the replica's clusters pass to the others. */
const LAST_REQUESTS_MS = 500;

/** This replica's Lease: its proof of life, and its way to tell the others things. */
@Injectable()
export class Membership {
  /** A connection of its own, so that no backlog of other requests can delay a renewal or a handover. */
  readonly client = KubeClient.fromEnvironment();
  readonly #lease: LeaseHolder;
  readonly #leaving = new AbortController();
  #report: Report = { epoch: 0, activity: {} };

  constructor(
    private readonly gate: WriterGate,
    runtime: Runtime,
    log: Log,
  ) {
    this.#lease = new LeaseHolder(this.client, {
      namespace: runtime.namespace,
      name: leaseNameOf(runtime.replica),
      identity: runtime.replica,
      annotations: () => annotationsOf(this.#report),
      onError: (error) => log.warn({ error }, 'cannot take or renew the lease'),
    });
    const leave = (): void => this.#leaving.abort();
    runtime.signal.addEventListener('abort', leave);
    runtime.onDrain(() => Promise.resolve(void sleep(LAST_REQUESTS_MS).then(leave)));
  }

  /**
   * A signal for each stretch of membership, which aborts when that ends. The Lease is released after the last, and
   * while Windlass stands by for Argo CD.
   */
  tenures(): AsyncIterable<AbortSignal> {
    return this.gate.hold(this.#lease, this.#leaving.signal);
  }

  /** Undefined from well before the Lease can end. */
  get claim(): string | undefined {
    return this.#lease.claim;
  }

  /** For writes that belong to no application. */
  guard(client: KubeClient): KubeClient {
    return client.guarded(this.#lease.assertHeld);
  }

  /** Says that this replica has let go of all that the epoch does not give it. */
  confirm(epoch: number): void {
    if (epoch === this.#report.epoch) return;
    this.#report = { ...this.#report, epoch };
    this.#lease.renewNow();
  }

  report(activity: Report['activity']): void {
    this.#report = { ...this.#report, activity };
  }
}
