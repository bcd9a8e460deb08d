import { Inject, Injectable } from '@nestjs/common';
import type { ApplicationRef, ApplicationStore } from '@windlass/applications';
import { NotOwner } from '@windlass/bus';
import { LeaseNotHeld, Listeners } from '@windlass/kube';
import { redactUrl, type Application, type Cluster } from '@windlass/model';
import { NO_ASSIGNMENT, seatAt, slotOf, type Assignment, type Place, type Seat } from '@windlass/placement';
import { Atlas, Roster } from '@windlass/roster';
import { Log, Runtime } from '@windlass/service';
import { appKeyOf, parseAppKey, type AppKey } from '../queue/app-key.ts';
import { Membership } from './membership.ts';

/** The store without the guard that `Ownership` puts on its writes. */
export const ALL_APPLICATIONS = Symbol('all applications');

/** What this replica may act on, at this very instant. Every write for an application asks here as it leaves. */
@Injectable()
export class Ownership {
  /** Fires once the answers have changed. */
  readonly changes = new Listeners<[]>((error) => this.log.error({ error }, 'a listener broke'));
  /** Applications that were lost while work on them ran. That work may not write again, even if they come back. */
  readonly revoked = new Set<AppKey>();

  constructor(
    private readonly membership: Membership,
    private readonly roster: Roster,
    private readonly atlas: Atlas,
    @Inject(ALL_APPLICATIONS) private readonly apps: ApplicationStore,
    private readonly runtime: Runtime,
    private readonly log: Log,
  ) {
    let { assignment } = roster;
    roster.changes.add(() => {
      if (roster.assignment === assignment) return;
      assignment = roster.assignment;
      this.changes.tell();
    });
  }

  owns(app: Application): boolean {
    return this.ownsPlace(this.atlas.placeOf(app));
  }

  ownsPlace(place: Place): boolean {
    return this.#isMine(seatAt(this.#assignment, place));
  }

  ownsPartOf(cluster: Cluster): boolean {
    return this.#assignment.seats.get(this.atlas.idOf(cluster))?.some((seat) => this.#isMine(seat)) ?? false;
  }

  /** For a request that has not begun, which its sender may take to the next owner. */
  assertOwns(app: Application): void {
    if (!this.owns(app)) throw new NotOwner(`${this.runtime.replica} does not own the application ${appKeyOf(app)}`);
  }

  assertOwnsPartOf(cluster: Cluster): void {
    if (!this.ownsPartOf(cluster)) throw this.#lost(`the cluster ${redactUrl(cluster.server)}`);
  }

  /** Guards a write to a cluster. */
  assertMayWrite(key: AppKey, cluster: Cluster): void {
    this.#assertMayAct(key, { cluster: this.atlas.idOf(cluster), slot: slotOf(parseAppKey(key)) });
  }

  /** Guards a write to an Application. */
  assertMayRecord(ref: ApplicationRef): void {
    const app = this.apps.get(ref);
    // The write to one that is gone fails by itself.
    if (app) this.#assertMayAct(appKeyOf(app), this.atlas.placeOf(app));
  }

  /** It counts only under the claim that it was made for, so a replica that was away waits for a new one. */
  get #assignment(): Assignment {
    const { assignment } = this.roster;
    const { claim } = this.membership;
    return claim !== undefined && assignment.claims.get(this.runtime.replica) === claim ? assignment : NO_ASSIGNMENT;
  }

  #isMine(seat: Seat | undefined): boolean {
    return seat?.owner === this.runtime.replica && !seat.leaving;
  }

  #assertMayAct(key: AppKey, place: Place): void {
    if (this.revoked.has(key) || !this.ownsPlace(place)) throw this.#lost(`the application ${key}`);
  }

  #lost(what: string): LeaseNotHeld {
    return new LeaseNotHeld(`${this.runtime.replica} no longer owns ${what}`);
  }
}
