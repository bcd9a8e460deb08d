import { Injectable } from '@nestjs/common';
import { DeliveryRecords } from '@windlass/applications';
import { decideAutoRollback, describeHold, endOf, pinNotice, type Rollback } from '@windlass/delivery';
import type { Application, OperationState } from '@windlass/model';
import { Log } from '@windlass/service';
import { isUnfinished } from '../operations/operation-record.ts';
import { appKeyOf, type AppKey } from '../queue/app-key.ts';
import type { Assessment } from '../status/assessor.ts';
import type { Finding } from '../status/conditions.ts';
import { AutoSyncer, UNDECIDED_PAUSE_MS, type Automation } from './auto-syncer.ts';
import { Dependencies } from './dependencies.ts';
import { OutputChanges } from './output-changes.ts';
import { PinnedStates } from './pinned-states.ts';
import { Pins } from './pins.ts';
import { Restraints } from './restraints.ts';
import { Superseder } from './superseder.ts';

export interface Course extends Automation {
  /** The state in which the running operation ends, because something newer takes its place. */
  readonly superseded?: OperationState;
}

/** All that the controller does to an application unasked: going back, giving way, and starting a sync. */
@Injectable()
export class Autopilot {
  constructor(
    private readonly restraints: Restraints,
    private readonly dependencies: Dependencies,
    private readonly records: DeliveryRecords,
    private readonly pins: Pins,
    private readonly pinnedStates: PinnedStates,
    private readonly changes: OutputChanges,
    private readonly superseder: Superseder,
    private readonly autoSyncer: AutoSyncer,
    private readonly log: Log,
  ) {}

  async consider(app: Application, assessment: Assessment): Promise<Course> {
    const holds = this.restraints.holdsOn(app);
    const { rollback, notice, until } = decideAutoRollback({ app, health: assessment.health, now: Date.now() });
    const course = await this.#steer(app, assessment, holds.length > 0, rollback).catch((error: unknown): Course => {
      this.log.warn({ app: appKeyOf(app), error }, 'cannot decide on a pin, or on superseding');
      return { findings: [], wakeAt: Date.now() + UNDECIDED_PAUSE_MS };
    });
    const pin = this.records.pinOf(app.metadata);
    const findings: Finding[] = [
      ...holds.map((hold): Finding => ({ type: 'Held', message: describeHold(hold) })),
      ...(pin ? [pinNotice(pin)] : []),
      ...(notice ? [notice] : []),
      ...this.dependencies.errorsOf(app),
      ...course.findings,
    ];
    return { ...course, findings, wakeAt: Math.min(course.wakeAt ?? Infinity, until ?? Infinity, ...holds.map(endOf)) };
  }

  forget(key: AppKey): void {
    for (const memory of [this.dependencies, this.pins, this.pinnedStates, this.changes]) memory.forget(key);
  }

  async #steer(
    app: Application,
    assessment: Assessment,
    isHeld: boolean,
    rollback: Rollback | undefined,
  ): Promise<Course> {
    const { conclusive } = assessment;
    let pin = await this.pins.inForce(app, conclusive);
    // Under a hold somebody is at work in the cluster, and what happens there is not the sync's doing.
    if (rollback && conclusive && !isHeld) pin ??= await this.pins.place(rollback, app, conclusive);
    if (!pin) this.pinnedStates.forget(appKeyOf(app));

    const state = app.status?.operationState;
    const superseded = isUnfinished(state) && (await this.superseder.consider({ app, state, pin, isHeld }, conclusive));
    if (superseded) return { superseded, findings: [], wakeAt: Date.now() };
    return this.autoSyncer.consider(app, assessment, { isHeld, pin });
  }
}
