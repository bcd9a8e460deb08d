import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { ApplicationStore, DeliveryRecords } from '@windlass/applications';
import { describeVersion, isOverruled, markOf, newPin, type Rollback } from '@windlass/delivery';
import { jsonEqual } from '@windlass/manifest';
import type { Application, Pin } from '@windlass/model';
import { Ownership } from '../ownership/ownership.ts';
import { appKeyOf, type AppKey } from '../queue/app-key.ts';
import { AppEvents } from '../status/app-events.ts';
import type { Conclusive } from '../status/assessor.ts';
import { OutputChanges } from './output-changes.ts';

/** Places the pin of an automatic rollback, and releases any pin whose time has come. */
@Injectable()
export class Pins {
  /** The id of a pin that an application's last operation served, and that is known to be gone. */
  readonly #gone = new Map<AppKey, string>();

  constructor(
    private readonly apps: ApplicationStore,
    private readonly ownership: Ownership,
    private readonly records: DeliveryRecords,
    private readonly changes: OutputChanges,
    private readonly events: AppEvents,
  ) {}

  async inForce(app: Application, conclusive: Conclusive | undefined): Promise<Pin | undefined> {
    const pin = await this.#stored(app);
    const why = pin && (await this.#reasonToRelease(pin, app, conclusive));
    if (!why) return pin;
    this.ownership.assertMayRecord(app.metadata);
    await this.records.remove(pin);
    this.events.record(app, { reason: 'PinReleased', message: `Released the pin, because ${why}` });
    return this.records.pinOf(app.metadata);
  }

  /** Nothing if the sources have moved on: going forward to that is better than going back. */
  async place(rollback: Rollback, app: Application, conclusive: Conclusive): Promise<Pin | undefined> {
    if (await this.changes.since(rollback.from, conclusive)) return undefined;
    const offered = newPin(app, { ...rollback, id: randomUUID() }, Date.now());
    this.ownership.assertMayRecord(app.metadata);
    const pin = await this.records.offerPin(offered);
    const message = `Rolling back to ${describeVersion(offered.to)}, because ${rollback.cause}`;
    if (pin?.id === offered.id) this.events.record(app, { reason: 'RolledBack', message, isWarning: true });
    return pin;
  }

  forget(key: AppKey): void {
    this.#gone.delete(key);
  }

  /** A rollback's operation may arrive before its pin, since they come by two watches. */
  async #stored(app: Application): Promise<Pin | undefined> {
    const known = this.records.pinOf(app.metadata);
    const served = markOf(app.status?.operationState?.operation, 'pin');
    if (!served || served === known?.id || served === this.#gone.get(appKeyOf(app))) return known;
    const read = await this.records.readPin(app.metadata);
    if (served !== read?.id) this.#gone.set(appKeyOf(app), served);
    return read;
  }

  async #reasonToRelease(pin: Pin, app: Application, conclusive: Conclusive | undefined): Promise<string | undefined> {
    if (isOverruled(pin, app.status?.operationState)) return 'the application was synced by hand';
    if (!conclusive || !(await this.changes.since(pin.from, conclusive))) return undefined;
    // The pin may be newer than the spec that was rendered.
    return jsonEqual((await this.apps.read(app.metadata))?.spec, app.spec) ? 'the manifests have changed' : undefined;
  }
}
