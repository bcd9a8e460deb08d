/** Carries the assignment of the app-controller replicas. */
export const CONTROLLER_LEASE = 'windlass-app-controller';

export const LEASE_SECONDS = 8;

export interface Lease {
  metadata: {
    namespace: string;
    name: string;
    uid?: string;
    resourceVersion?: string;
    annotations?: Record<string, string>;
  };
  spec?: {
    holderIdentity?: string;
    leaseDurationSeconds?: number;
    acquireTime?: string;
    renewTime?: string;
    leaseTransitions?: number;
  };
}

/**
 * A Lease as one process sees it. Clocks differ between machines, so the times in it count for nothing: it has ended
 * once this process has seen it go unchanged for its whole duration.
 */
export class Sighting {
  #lease?: Lease;
  #since = 0;

  /** A Lease that was deleted stays in force, since its holder may not know yet. */
  see(lease: Lease | undefined): void {
    if (!lease || lease.metadata.resourceVersion === this.#lease?.metadata.resourceVersion) return;
    this.#lease = lease;
    this.restart();
  }

  restart(): void {
    this.#since = performance.now();
  }

  get holder(): string | undefined {
    const { holderIdentity, leaseDurationSeconds = LEASE_SECONDS } = this.#lease?.spec ?? {};
    return (performance.now() - this.#since < leaseDurationSeconds * 1000 && holderIdentity) || undefined;
  }
}
