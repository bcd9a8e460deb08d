import { Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { ApplicationStore, DeliveryRecords } from '@windlass/applications';
import { isInForce } from '@windlass/delivery';
import { Log } from '@windlass/service';

const PERIOD_MS = 3_600_000;

/** Removes the holds that have run out, and the pins of applications that stay away. Neither has any effect by then. */
@Injectable()
export class RecordSweeper implements OnApplicationBootstrap, OnApplicationShutdown {
  /** The ids of the pins whose application the last sweep missed. A parent may be about to create it again. */
  #orphans = new Set<string>();
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly records: DeliveryRecords,
    private readonly store: ApplicationStore,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    const report = (error: unknown): void => this.log.warn({ error }, 'cannot remove old holds and pins');
    this.#timer = setInterval(() => void this.sweep().catch(report), PERIOD_MS).unref();
  }

  onApplicationShutdown(): void {
    clearInterval(this.#timer);
  }

  async sweep(): Promise<void> {
    for (const hold of this.records.holds.all) if (!isInForce(hold, Date.now())) await this.records.remove(hold);
    const earlier = this.#orphans;
    this.#orphans = new Set();
    for (const pin of this.records.pins()) {
      const ref = { namespace: pin.appNamespace, name: pin.application };
      if (this.store.get(ref) ?? (await this.store.read(ref))) continue;
      if (earlier.has(pin.id)) await this.records.remove(pin);
      else this.#orphans.add(pin.id);
    }
  }
}
