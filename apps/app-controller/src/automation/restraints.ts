import { Injectable } from '@nestjs/common';
import { ApplicationStore, DeliveryRecords, serverOf } from '@windlass/applications';
import { describeHold, endOf, Holds, pinNotice, qualified, servesPin } from '@windlass/delivery';
import { jsonEqual } from '@windlass/manifest';
import type { Application, Hold, OperationState } from '@windlass/model';
import { Installation } from '@windlass/settings';
import type { Pause } from '../operations/attempt.ts';
import { appKeyOf } from '../queue/app-key.ts';
import { AppQueue } from '../queue/app-queue.ts';
import { Dependencies } from './dependencies.ts';

/** A hold on more applications than this must leave room for other work. */
const FEW = 10;

/** What holds and pins mean for a sync, and the waking of those whose hold or pin comes or goes. */
@Injectable()
export class Restraints {
  constructor(
    private readonly apps: ApplicationStore,
    private readonly records: DeliveryRecords,
    private readonly installation: Installation,
    private readonly dependencies: Dependencies,
    private readonly queue: AppQueue,
  ) {
    records.changes.add((versions) => {
      for (const { hold, pin } of versions) {
        if (hold) this.#wakeUnder(hold);
        if (pin) queue.wake(qualified({ namespace: pin.appNamespace, name: pin.application }), 'urgent');
      }
    });
    apps.onChange((current, previous) => {
      const mayMatchOthers = records.holds.all.length > 0 && current && previous;
      if (mayMatchOthers && !jsonEqual(current.metadata.labels, previous.metadata.labels))
        queue.wake(appKeyOf(current), 'normal');
    });
  }

  holdsOn(app: Application): Hold[] {
    return this.records.holds.on(app, serverOf(app, this.installation), Date.now());
  }

  /** Asked before each wave, whoever wrote the operation. What has been started runs on, and its result is stored. */
  async pauseOf(app: Application, state: OperationState, hasBegun: boolean): Promise<Pause | undefined> {
    const { operation } = state;
    if (operation.sync?.dryRun) return undefined;
    const [hold] = this.holdsOn(app);
    if (hold) return { message: describeHold(hold), until: endOf(hold) };
    if (!operation.initiatedBy?.automated) return undefined;
    const pin = this.records.pinOf(app.metadata);
    if (pin) return servesPin(operation, pin) ? undefined : { message: pinNotice(pin).message };
    const wait = !hasBegun && skippedTheGates(state) ? await this.dependencies.beforeSync(app) : undefined;
    return wait && { message: wait.condition.message, until: wait.until };
  }

  #wakeUnder(hold: Hold): void {
    const alone = new Holds([hold]);
    const held = this.apps.list().filter((app) => alone.on(app, serverOf(app, this.installation), 0).length > 0);
    for (const app of held) this.queue.wake(appKeyOf(app), held.length <= FEW ? 'urgent' : 'normal');
  }
}

/** A rollout of an ApplicationSet asks for its syncs itself, and a refreshed retry may bring a new commit. */
function skippedTheGates({ operation: { initiatedBy, retry }, retryCount }: OperationState): boolean {
  return Boolean(initiatedBy?.username) || Boolean(retry?.refresh && retryCount);
}
