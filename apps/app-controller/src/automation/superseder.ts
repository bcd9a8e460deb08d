import { Injectable } from '@nestjs/common';
import { describeVersion, givesWayTo, superseded, versionOf, type SupersedingFacts } from '@windlass/delivery';
import type { OperationState } from '@windlass/model';
import { isHeld, isOfAttempt } from '@windlass/sync';
import type { Conclusive } from '../status/assessor.ts';
import { OutputChanges } from './output-changes.ts';

/** Ends an automated sync that something newer has overtaken. */
@Injectable()
export class Superseder {
  constructor(private readonly changes: OutputChanges) {}

  /** The state in which the operation ends, if it does. */
  async consider(
    facts: Omit<SupersedingFacts, 'hasOpenHook'>,
    conclusive: Conclusive | undefined,
  ): Promise<OperationState | undefined> {
    const { state, pin } = facts;
    const resources = conclusive?.comparison.resources ?? [];
    const hasOpenHook = resources.some(({ live }) => live && isHeld(live) && isOfAttempt(live, state));
    if (!givesWayTo({ ...facts, hasOpenHook })) return undefined;
    if (pin) return superseded(state, `the rollback to ${describeVersion(pin.to)}`, Date.now());
    const isOvertaken = conclusive && (await this.changes.since(versionOf(state.syncResult), conclusive));
    return isOvertaken ? superseded(state, describeVersion(conclusive.rendered), Date.now()) : undefined;
  }
}
