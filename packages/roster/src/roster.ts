import {
  CONTROLLER_LEASE,
  Informer,
  Listeners,
  RESOURCES,
  Sighting,
  type KubeClient,
  type Lease,
} from '@windlass/kube';
import { NO_ASSIGNMENT, pointsOf, seatAt } from '@windlass/placement';
import type { Activity, Assignment, ClusterId, Member, Place } from '@windlass/placement';
import { assignmentIn, isReplicaLease, NO_REPORT, reportIn, type Report } from './leases.ts';

export interface RosterOptions {
  namespace: string;
  signal: AbortSignal;
  onError: (error: unknown) => void;
}

export interface Replica extends Member {
  readonly activity: Report['activity'];
  readonly lease: Lease;
  /** Its Lease has run out, as far as this process has seen. */
  readonly isSilent: boolean;
}

interface Entry {
  readonly lease: Lease;
  readonly report: Report;
  readonly sighting: Sighting;
}

/**
 * The app-controller replicas and their assignment. All of it comes through one watch, and no reply is put in beside
 * that, so what it shows may be old but was once true together.
 */
export class Roster {
  /** Fires for each change of a Lease. A Lease that runs out fires nothing. */
  readonly changes: Listeners<[]>;
  readonly #leases: Informer<Lease>;
  readonly #entries = new Map<string, Entry>();
  readonly #sole = new Sighting();
  #assignment = NO_ASSIGNMENT;

  private constructor(
    client: KubeClient,
    private readonly options: RosterOptions,
  ) {
    this.changes = new Listeners(options.onError);
    const keep = (lease: Lease): Lease | undefined =>
      isReplicaLease(lease) || lease.metadata.name === CONTROLLER_LEASE ? lease : undefined;
    this.#leases = new Informer<Lease>(client, RESOURCES.lease, { ...options, keep });
    this.#leases.onChange((current, previous) => this.#changed(current, previous));
  }

  static async open(client: KubeClient, options: RosterOptions): Promise<Roster> {
    const roster = new Roster(client, options);
    await roster.#leases.ready;
    return roster;
  }

  /** The same object until it changes. */
  get assignment(): Assignment {
    return this.#assignment;
  }

  get assignmentLease(): Lease | undefined {
    return this.#leases.get(this.options.namespace, CONTROLLER_LEASE);
  }

  /** A replica of a release without distribution, which owns everything. */
  get soleOwner(): string | undefined {
    return this.#sole.holder;
  }

  /** By name. One whose Lease was deleted stays until that would have run out, since it may not know yet. */
  replicas(): Replica[] {
    for (const [name, { sighting }] of this.#entries) {
      if (!sighting.holder && !this.#leases.get(this.options.namespace, name)) this.#entries.delete(name);
    }
    return [...this.#entries.values()].flatMap(replicaOf).sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  /** The replica that writes the assignment. Two may both think so for a moment, and then one's write is refused. */
  coordinator(): Replica | undefined {
    return this.replicas().find(({ isSilent }) => !isSilent);
  }

  /** Leases that were given up, or ended for a silent replica. */
  released(): Lease[] {
    return this.#leases.list().filter((lease) => isReplicaLease(lease) && !lease.spec?.holderIdentity);
  }

  /** Tells who acts on a place, by the Leases as they are now. A replica that has only just died is still named. */
  owners(): (place: Place) => string | undefined {
    const { assignment, soleOwner } = this;
    const acting = this.replicas().filter(
      ({ name, claim, isSilent }) => !isSilent && assignment.claims.get(name) === claim,
    );
    const names = new Set(acting.map(({ name }) => name));
    return (place) => {
      const seat = seatAt(assignment, place);
      return seat && !seat.leaving && names.has(seat.owner) ? seat.owner : soleOwner;
    };
  }

  /** The points of what the owners have measured. */
  measured(): Map<ClusterId, number> {
    const reports = new Map<ClusterId, Activity[]>();
    for (const [cluster, activity] of this.replicas().flatMap((replica) => Object.entries(replica.activity))) {
      reports.set(cluster, [...(reports.get(cluster) ?? []), activity]);
    }
    return new Map([...reports].map(([cluster, activities]) => [cluster, pointsOf(activities)]));
  }

  #changed(current: Lease | undefined, previous: Lease | undefined): void {
    if ((current ?? previous)?.metadata.name === CONTROLLER_LEASE) {
      this.#sole.see(current);
      this.#assignment = this.#read(CONTROLLER_LEASE, () => assignmentIn(current)) ?? NO_ASSIGNMENT;
    } else if (current) {
      const { name } = current.metadata;
      const sighting = this.#entries.get(name)?.sighting ?? new Sighting();
      sighting.see(current);
      this.#entries.set(name, {
        lease: current,
        sighting,
        report: this.#read(name, () => reportIn(current)) ?? NO_REPORT,
      });
    }
    this.changes.tell();
  }

  #read<T>(name: string, read: () => T): T | undefined {
    try {
      return read();
    } catch (cause) {
      this.options.onError(
        new Error(`the annotation of the Lease ${name} is damaged, and will be replaced`, { cause }),
      );
      return undefined;
    }
  }
}

function replicaOf({ lease, report, sighting }: Entry): Replica[] {
  const { holderIdentity: name, acquireTime: claim = '' } = lease.spec ?? {};
  return name ? [{ ...report, name, claim, lease, isSilent: !sighting.holder }] : [];
}
