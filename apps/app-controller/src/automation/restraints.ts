import { Injectable } from '@nestjs/common';
import { ApplicationStore, DeliveryRecords, serverOf } from '@windlass/applications';
import { describeHold, endOf, Holds, pinNotice, qualified, servesPin } from '@windlass/delivery';
import { jsonEqual } from '@windlass/manifest';
import { messageOf, type Application, type Hold, type OperationState } from '@windlass/model';
import { Installation } from '@windlass/settings';
import type { Pause } from '../operations/attempt.ts';
import { Ownership } from '../ownership/ownership.ts';
import { appKeyOf } from '../queue/app-key.ts';
import { AppQueue } from '../queue/app-queue.ts';
import { Dependencies } from './dependencies.ts';

/** A hold on more applications than this must leave room for other work. */
const FEW = 10;
const READ_AGAIN_MS = 2000;

/** What holds and pins mean for a sync, and the waking of those whose hold or pin comes or goes. */
@Injectable()
export class Restraints {
  /** The reading that makes up for what the watch may have missed while this replica was cut off. */
  #caughtUp?: Promise<void>;

  constructor(
    private readonly apps: ApplicationStore,
    private readonly records: DeliveryRecords,
    private readonly installation: Installation,
    private readonly dependencies: Dependencies,
    private readonly queue: AppQueue,
    ownership: Ownership,
  ) {
    ownership.changes.add(() => (this.#caughtUp = undefined));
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
    try {
      await (this.#caughtUp ??= this.records.catchUp());
    } catch (error) {
      this.#caughtUp = undefined;
      return { message: `waiting to read the holds: ${messageOf(error)}`, until: Date.now() + READ_AGAIN_MS };
    }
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
