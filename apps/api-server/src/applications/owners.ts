import { Injectable } from '@nestjs/common';
import { Bus, BusUnavailable, RemoteFailure, type InputOf, type OutputOf, type RequestContract } from '@windlass/bus';
import { pause } from '@windlass/kube';
import type { Application, Cluster } from '@windlass/model';
import { Atlas, Roster } from '@windlass/roster';

/** An application that is passing between replicas has no owner for a moment. */
const HANDOVER_MS = 3000;
const ASK_AGAIN_MS = 50;

/** Reaches the app-controller replica that owns an application. Only that one has its cluster in view. */
@Injectable()
export class Owners {
  constructor(
    private readonly roster: Roster,
    private readonly atlas: Atlas,
    private readonly bus: Bus,
  ) {}

  /** The application need not exist yet. */
  readonly ownerOf = (application: Application): string | undefined =>
    this.roster.owners()(this.atlas.placeOf(application));

  /** Several, if the cluster is split. */
  ownersOf(cluster: Cluster): string[] {
    const ownerAt = this.roster.owners();
    const id = this.atlas.idOf(cluster);
    const slots = this.roster.assignment.seats.get(id)?.keys() ?? [0];
    return [...new Set([...slots].flatMap((slot) => ownerAt({ cluster: id, slot }) ?? []))];
  }

  /** Those that are at work, whatever they own. */
  replicas(): string[] {
    const live = this.roster.replicas().filter(({ isSilent }) => !isSilent);
    return [this.roster.soleOwner ?? [], live.map(({ name }) => name)].flat();
  }

  async ask<Contract extends RequestContract>(
    application: Application,
    contract: Contract,
    input: InputOf<Contract>,
    signal?: AbortSignal,
  ): Promise<OutputOf<Contract>> {
    const patience = performance.now() + HANDOVER_MS;
    for (;;) {
      const to = this.ownerOf(application);
      try {
        if (to) return await this.bus.request(contract, input, { to, signal });
      } catch (error) {
        if (!(error instanceof RemoteFailure && error.reason === 'NotOwner')) throw error;
      }
      if (this.replicas().length === 0 || performance.now() > patience)
        throw new BusUnavailable(`no app-controller owns application "${application.metadata.name}" just now`);
      await pause(ASK_AGAIN_MS, signal ?? new AbortController().signal);
      signal?.throwIfAborted();
    }
  }
}
