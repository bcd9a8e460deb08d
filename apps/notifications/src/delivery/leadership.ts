import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { matchesLabelSelector } from '@windlass/go-syntax';
import { KubeClient, LeaseHolder } from '@windlass/kube';
import { Log, Runtime } from '@windlass/service';
import { WriterGate } from '@windlass/writer-gate';
import { Configurations } from '../configuration/configurations.ts';
import { Evaluator } from '../evaluation/evaluator.ts';
import { Subjects } from '../evaluation/subjects.ts';
import { NotificationMetrics } from '../metrics.ts';
import { Params } from '../params.ts';
import { Courier } from './courier.ts';
import { Fleet } from './fleet.ts';
import { Shift } from './shift.ts';

const LEASE = 'windlass-notifications';
const SWEEP_EVERY_MS = 60_000;
const DRAIN_MS = 5000;

/** A replica that stalled, and has its lease back this soon, goes on with what it had seen. */
const GRACE_MS = 3000;

/** The holder of one Lease sends, and the other replicas stand by. */
@Injectable()
export class Leadership implements OnApplicationBootstrap, BeforeApplicationShutdown {
  readonly #lease: LeaseHolder;
  #shift?: Shift;
  #fleet?: Fleet;
  #running?: Promise<void>;

  constructor(
    private readonly client: KubeClient,
    private readonly runtime: Runtime,
    private readonly params: Params,
    private readonly configurations: Configurations,
    private readonly subjects: Subjects,
    private readonly evaluator: Evaluator,
    private readonly courier: Courier,
    private readonly gate: WriterGate,
    private readonly log: Log,
    metrics: NotificationMetrics,
  ) {
    const onError = (error: unknown): void => log.warn({ error }, 'cannot take or renew the lease');
    // On a connection of its own, so that no backlog of records can delay a renewal.
    const options = { namespace: runtime.namespace, name: LEASE, identity: runtime.replica, onError };
    this.#lease = new LeaseHolder(KubeClient.fromEnvironment(), options);
    metrics.countPending = () => this.#fleet?.pending ?? 0;
  }

  onApplicationBootstrap(): void {
    this.configurations.changes.add(({ tenant }) =>
      this.#sweep(({ metadata }) => !tenant || metadata.namespace === tenant),
    );
    this.subjects.projects.onChange((current, previous) =>
      this.#sweep(({ spec }) => (spec.project || 'default') === (current ?? previous)?.metadata.name),
    );
    setInterval(() => this.#sweep(), SWEEP_EVERY_MS).unref();
    this.runtime.onDrain(async () => Promise.race([this.#shift?.drain(), sleep(DRAIN_MS, undefined, { ref: false })]));
    this.#running = this.#run();
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.#running;
  }

  async #run(): Promise<void> {
    let grace: NodeJS.Timeout | undefined;
    for await (const tenure of this.gate.hold(this.#lease, this.runtime.signal)) {
      clearTimeout(grace);
      this.#shift ??= this.#beginShift();
      if (!tenure.aborted) await once(tenure, 'abort');
      grace = setTimeout(() => this.#endShift(), GRACE_MS);
    }
    clearTimeout(grace);
    this.#endShift();
  }

  #beginShift(): Shift {
    const { evaluator, courier, params, log } = this;
    log.info({}, 'this replica sends the notifications');
    const shift = new Shift(
      () => this.#lease.isHeld,
      (error) => log.error({ error }, 'background work failed'),
    );
    const facilities = { client: this.client.guarded(this.#lease.assertHeld), evaluator, courier, shift, log };
    // Listed anew, so that all that the last holder recorded is known.
    const listed = ApplicationStore.open(this.client, {
      namespace: this.runtime.namespace,
      otherNamespaces: params.otherNamespaces,
      signal: shift.signal,
      startsAfter: this.configurations.inUse(),
      onError: (error) => log.warn({ error }, 'cannot watch the applications'),
    });
    const follow = (apps: ApplicationStore): Promise<void> => {
      shift.signal.throwIfAborted();
      this.#fleet = new Fleet(
        apps,
        ({ metadata }) => matchesLabelSelector(params.appSelector, metadata.labels),
        facilities,
      );
      return this.#fleet.sweep();
    };
    shift.spawn(listed.then(follow));
    return shift;
  }

  #endShift(): void {
    if (this.#shift) this.log.info({}, 'this replica no longer sends the notifications');
    this.#shift?.end();
    this.#shift = this.#fleet = undefined;
  }

  #sweep(...which: Parameters<Fleet['sweep']>): void {
    if (this.#fleet) this.#shift?.spawn(this.#fleet.sweep(...which));
  }
}
