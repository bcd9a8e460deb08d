import { Injectable } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { CONTROLLER_LEASE, hasStatus, LEASE_SECONDS, RESOURCES, WorkQueue, type KubeClient } from '@windlass/kube';
import { nextAssignment, type Assignment, type ClusterId } from '@windlass/placement';
import { Atlas, leaseNameOf, leaseWith, Roster, type Replica } from '@windlass/roster';
import { Log, Runtime } from '@windlass/service';
import { Installation } from '@windlass/settings';
import { Membership } from './membership.ts';

/** A Lease that runs out is no event, so it has to be looked for. */
const LOOK_EVERY_MS = 250;

/** Load moves things only this often, and only among replicas that have all been there this long. */
const BALANCE_EVERY_MS = 10_000;

/** Of a measurement, at each balancing. It bridges the minute in which a cluster's new owner has measured little. */
const REMEMBERED = 0.9;

/**
 * Writes the assignment, while this replica is the first of the live ones. Each write is a compare-and-swap on what it
 * has seen, so one that wrongly takes itself for the first, or sees an old state, changes nothing.
 */
@Injectable()
export class Coordinator {
  readonly #client: KubeClient;
  #memberSince = 0;
  #balancedAt = 0;
  #measured = new Map<ClusterId, number>();
  /** What the last decision rested on. */
  #basis = '';

  constructor(
    private readonly membership: Membership,
    private readonly roster: Roster,
    private readonly atlas: Atlas,
    private readonly apps: ApplicationStore,
    private readonly installation: Installation,
    private readonly runtime: Runtime,
    private readonly log: Log,
  ) {
    this.#client = membership.guard(membership.client);
  }

  get isElected(): boolean {
    const { claim } = this.membership;
    return claim !== undefined && this.roster.coordinator()?.claim === claim;
  }

  start(tenure: AbortSignal): void {
    this.#memberSince = performance.now();
    const queue = new WorkQueue({
      concurrency: 1,
      work: () => this.#coordinate().catch((error: unknown) => this.#failed(error)),
      onError: (error) => this.log.warn({ error }, 'cannot write the assignment'),
      signal: tenure,
    });
    const look = (): void => {
      if (this.isElected) queue.add('assignment');
    };
    const timer = setInterval(look, LOOK_EVERY_MS);
    const stops = [
      this.roster.changes.add(look),
      this.installation.onChange((topic) => {
        if (topic === 'clusters' || topic === 'settings') this.#basis = '';
        look();
      }),
    ];
    tenure.addEventListener('abort', () => {
      clearInterval(timer);
      stops.forEach((stop) => stop());
    });
    look();
  }

  async #coordinate(): Promise<void> {
    const replicas = this.roster.replicas();
    if (!this.isElected || this.#mustWait(replicas)) return;
    const silent = this.#hasWatchedForALease ? replicas.filter(({ isSilent }) => isSilent) : [];
    await Promise.all(silent.map((replica) => this.#evict(replica)));
    const next = this.#decide(this.roster.replicas());
    if (next) await this.#write(next);
    else await this.#sweep();
  }

  /** After an outage of the API server nobody could renew, and all get a whole lease to come back. */
  get #hasWatchedForALease(): boolean {
    return performance.now() - this.#memberSince >= LEASE_SECONDS * 1000;
  }

  /** For a replica that may be acting although the roster has no Lease of it. */
  #mustWait(replicas: readonly Replica[]): boolean {
    const { soleOwner, assignment } = this.roster;
    if (soleOwner !== undefined) return !replicas.some(({ name }) => name === soleOwner);
    const known = new Set(
      [...replicas.map(({ lease }) => lease), ...this.roster.released()].map((lease) => lease.metadata.name),
    );
    const isUnknown = (name: string): boolean => !known.has(leaseNameOf(name));
    return !this.#hasWatchedForALease && [...assignment.claims.keys()].some(isUnknown);
  }

  /** The swap succeeds only if the Lease really went unrenewed, and not merely as far as our watch knows. */
  async #evict({ name, lease }: Replica): Promise<void> {
    await this.#client.replace(RESOURCES.lease, { ...lease, spec: { ...lease.spec, holderIdentity: undefined } });
    this.log.warn({ replica: name }, 'a replica has stopped renewing its lease, and its clusters pass to the others');
  }

  #decide(members: readonly Replica[]): Assignment | undefined {
    const current = this.roster.assignment;
    const now = performance.now();
    const isSteady = members.every(({ name, claim, isSilent }) => !isSilent && current.claims.get(name) === claim);
    if (!isSteady || members.length !== current.claims.size) this.#balancedAt = now;
    const mayBalance = members.length > 1 && now - this.#balancedAt >= BALANCE_EVERY_MS;

    const { resourceVersion } = this.roster.assignmentLease?.metadata ?? {};
    const basis = JSON.stringify([resourceVersion, members.map(({ claim, epoch }) => [claim, epoch])]);
    if (basis === this.#basis && !mayBalance) return undefined;
    this.#basis = basis;
    if (mayBalance) this.#measure(now);
    const clusters = this.atlas.loads(this.apps.list(), this.#measured);
    return nextAssignment({ current, members, clusters, mayBalance });
  }

  #measure(now: number): void {
    const earlier = this.#measured;
    this.#balancedAt = now;
    this.#measured = this.roster.measured();
    for (const cluster of this.roster.assignment.seats.keys()) {
      this.#measured.set(cluster, Math.max(this.#measured.get(cluster) ?? 0, (earlier.get(cluster) ?? 0) * REMEMBERED));
    }
  }

  async #write(assignment: Assignment): Promise<void> {
    const stored = this.roster.assignmentLease;
    const metadata = stored?.metadata ?? { namespace: this.runtime.namespace, name: CONTROLLER_LEASE };
    await this.#client[stored ? 'replace' : 'create'](RESOURCES.lease, leaseWith(assignment, metadata));
    this.log.info({ epoch: assignment.epoch, replicas: [...assignment.claims.keys()] }, 'wrote an assignment');
  }

  /** Pods come with new names, so their Leases would pile up. */
  async #sweep(): Promise<void> {
    const assigned = new Set([...this.roster.assignment.claims.keys()].map(leaseNameOf));
    for (const { metadata } of this.roster.released().filter((lease) => !assigned.has(lease.metadata.name))) {
      await this.#client.delete(RESOURCES.lease, metadata, { resourceVersion: metadata.resourceVersion });
    }
  }

  /** A conflict means that the watch is about to bring something newer. */
  #failed(error: unknown): void {
    this.#basis = '';
    if (!hasStatus(error, 404, 409)) throw error;
  }
}
