import { randomInt } from 'node:crypto';
import type { CallOptions, KubeClient } from '../client.ts';
import { hasStatus } from '../errors.ts';
import { RESOURCES } from '../resources.ts';
import { onAbort, pause } from '../waiting.ts';
import { LEASE_SECONDS, Sighting, type Lease } from './lease.ts';
import { LeaseNotHeld, Tenure } from './tenure.ts';

// As shares of the lease's duration. The last quarter is left for writes that are already on their way.
const OPEN_FOR = 3 / 4;
const RENEW_EVERY = 1 / 5;
const RETRY_EVERY = 1 / 16;
const CALL_DEADLINE = 1 / 2;

export interface LeaseHolderOptions {
  namespace: string;
  name: string;
  /** Unique among those that compete, and the same after a restart. */
  identity: string;
  durationSeconds?: number;
  /** Asked for each write of the Lease. */
  annotations?: () => Record<string, string>;
  /** Hears of failed attempts, which are repeated. */
  onError?: (error: unknown) => void;
}

/** Competes for a Lease by compare-and-swap, and says when this process may act as its holder. */
export class LeaseHolder {
  readonly #client: KubeClient;
  readonly #options: LeaseHolderOptions;
  readonly #seconds: number;
  readonly #sighting = new Sighting();
  #tenure?: Tenure;
  /** The Lease as last written by this process. Absent when a write is in doubt. */
  #written?: Lease;
  /** The `acquireTime` of this process's latest claim, which tells it from a namesake's. */
  #claim?: string;
  #hurry = new AbortController();

  constructor(client: KubeClient, options: LeaseHolderOptions) {
    this.#client = client;
    this.#options = options;
    this.#seconds = options.durationSeconds ?? LEASE_SECONDS;
  }

  /**
   * Yields once for each tenure, with a signal that is aborted when it ends. After `signal` is aborted, the lease is
   * released as soon as the loop's body returns, so the body should first let its writes settle.
   */
  async *hold(signal: AbortSignal): AsyncGenerator<AbortSignal> {
    const stopListening = onAbort(signal, () => this.#tenure?.end('it is stopping'));
    let renewing: Promise<void> | undefined;
    try {
      for (let tenure; (tenure = await this.#acquire(signal));) {
        renewing = this.#keepRenewing(tenure);
        yield tenure.signal;
        await renewing;
      }
    } finally {
      stopListening();
      this.#tenure?.end('it is stopping');
      await renewing;
      await this.#release().catch(this.#report);
    }
  }

  get isHeld(): boolean {
    return this.#tenure?.isOpen() ?? false;
  }

  /** Tells this tenure from every other. Undefined while the lease is not held. */
  get claim(): string | undefined {
    return this.isHeld ? this.#claim : undefined;
  }

  /** Renews without waiting, so that others see new annotations at once. */
  renewNow(): void {
    this.#hurry.abort();
  }

  /** Throws from well before anybody else can take the lease. Made to be passed to `KubeClient.guarded`. */
  readonly assertHeld = (): void => {
    if (!this.isHeld) throw new LeaseNotHeld(`this replica does not hold the lease ${this.#options.name}`);
  };

  async #acquire(signal: AbortSignal): Promise<Tenure | undefined> {
    const isStopped = (): boolean => signal.aborted;
    while (!isStopped()) {
      const tenure = new Tenure(this.#options.name);
      try {
        const lease = await this.#read(signal);
        if (this.#mayTake(lease)) {
          tenure.extendTo(await this.#take(lease));
          if (isStopped()) tenure.end('it is stopping');
          if (tenure.isOpen()) return (this.#tenure = tenure);
        }
      } catch (error) {
        // While the API server is away the holder cannot renew either, and it gets a whole lease to come back.
        this.#sighting.restart();
        if (!hasStatus(error, 409) && !isStopped()) this.#report(error);
      }
      await pause(this.#share(RETRY_EVERY), signal);
    }
    return undefined;
  }

  // A process that has just started succeeds its dead namesake at once. Later it trusts only its own claim, or two
  // live namesakes would keep taking the lease from each other.
  #mayTake(lease: Lease | undefined): boolean {
    this.#sighting.see(lease);
    const { holder } = this.#sighting;
    if (holder !== this.#options.identity) return holder === undefined;
    return this.#claim === undefined || this.#isOwn(lease);
  }

  #take(lease: Lease | undefined): Promise<number> {
    const { namespace, name, identity } = this.#options;
    this.#claim = microTime();
    const spec = {
      holderIdentity: identity,
      leaseDurationSeconds: this.#seconds,
      acquireTime: this.#claim,
      leaseTransitions: (lease?.spec?.leaseTransitions ?? 0) + 1,
    };
    return this.#write({ metadata: lease?.metadata ?? { namespace, name }, spec });
  }

  async #keepRenewing(tenure: Tenure): Promise<void> {
    onAbort(tenure.signal, () => this.renewNow());
    for (let wait = RENEW_EVERY; ;) {
      await pause(this.#share(wait), this.#hurry.signal);
      this.#hurry = new AbortController();
      if (!tenure.isOpen()) return;
      try {
        const lease = this.#written ?? (await this.#read(tenure.signal));
        if (this.#isOwn(lease)) tenure.extendTo(await this.#write(lease, tenure.signal));
        else tenure.end('it was taken or deleted');
        wait = RENEW_EVERY;
      } catch (error) {
        const isConflict = hasStatus(error, 409);
        if (!isConflict && tenure.isOpen()) this.#report(error);
        wait = isConflict ? 0 : RETRY_EVERY;
      }
    }
  }

  async #release(): Promise<void> {
    if (this.#claim === undefined) return;
    const lease = this.#written ?? (await this.#read());
    if (!this.#isOwn(lease)) return;
    await this.#write({ ...lease, spec: { ...lease.spec, holderIdentity: undefined } }).catch((error: unknown) => {
      if (!hasStatus(error, 409)) throw error;
    });
  }

  /** Returns until when the write lets this process act. That counts from before it was sent: others saw it later. */
  async #write({ metadata, spec }: Lease, signal?: AbortSignal): Promise<number> {
    const closesAt = performance.now() + this.#share(OPEN_FOR);
    const annotations = { ...metadata.annotations, ...this.#options.annotations?.() };
    const lease = { metadata: { ...metadata, annotations }, spec: { ...spec, renewTime: microTime() } };
    this.#written = undefined;
    const method = metadata.resourceVersion ? 'replace' : 'create';
    this.#written = await this.#client[method]<Lease>(RESOURCES.lease, lease, this.#call(signal));
    return closesAt;
  }

  #read(signal?: AbortSignal): Promise<Lease | undefined> {
    return this.#client.get<Lease>(RESOURCES.lease, this.#options, this.#call(signal));
  }

  #isOwn(lease: Lease | undefined): lease is Lease {
    return lease?.spec?.holderIdentity === this.#options.identity && lease.spec.acquireTime === this.#claim;
  }

  #call(signal?: AbortSignal): CallOptions {
    return { signal, deadlineMs: this.#share(CALL_DEADLINE) };
  }

  #share(share: number): number {
    return this.#seconds * 1000 * share;
  }

  readonly #report = (error: unknown): void => this.#options.onError?.(error);
}

/** Kubernetes wants microseconds. Random ones keep two claims of the same millisecond apart. */
function microTime(): string {
  return new Date().toISOString().replace('Z', `${String(randomInt(1000)).padStart(3, '0')}Z`);
}
