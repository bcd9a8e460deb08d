import { Injectable } from '@nestjs/common';
import { DeliveryRecords, serverOf } from '@windlass/applications';
import { describeHold, isInForce } from '@windlass/delivery';
import type { Application, SyncOperation } from '@windlass/model';
import { Installation } from '@windlass/settings';
import { Refusal } from '../../methods/refusal.ts';

/** Refuses at once what the controller would only leave waiting, or take back. */
@Injectable()
export class Restraints {
  constructor(
    private readonly records: DeliveryRecords,
    private readonly installation: Installation,
  ) {}

  /** A refusal rests on a fresh read, since another replica may just have released what the watch still has. */
  async assertMaySync(app: Application, request: Pick<SyncOperation, 'dryRun' | 'resources'>): Promise<void> {
    if (request.dryRun) return;
    for (const known of this.records.holds.on(app, serverOf(app, this.installation), Date.now())) {
      const hold = await this.records.readHold(known);
      if (hold && isInForce(hold, Date.now()))
        throw new Refusal('FailedPrecondition', `cannot sync. ${describeHold(hold)}`);
    }
    if (request.resources?.length && this.records.pinOf(app.metadata) && (await this.records.readPin(app.metadata))) {
      const message = 'cannot sync single resources of a pinned application: sync all of it, or release the pin';
      throw new Refusal('FailedPrecondition', message);
    }
  }
}
