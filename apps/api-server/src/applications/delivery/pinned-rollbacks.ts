import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { ApplicationStore, DeliveryRecords } from '@windlass/applications';
import { newPin, servesPin, servingPin } from '@windlass/delivery';
import { Failure, isAutomated, Operation, type Application, type Version } from '@windlass/model';
import { MAX_DELETIONS } from '@windlass/policy';
import { withoutZeros } from '../../methods/json-form.ts';
import { Refusal } from '../../methods/refusal.ts';
import { refTo } from '../application-finder.ts';
import { OperationRecorder } from '../operations/operation-recorder.ts';
import type { RollbackRequest } from '../operations/operations.methods.ts';
import { historyEntry, rollbackOperation } from '../operations/requested-rollback.ts';
import { untilEach } from './until-each.ts';

const GIVING_WAY_MS = 10_000;

export interface PinnedRollback {
  readonly application: Application;
  readonly request: RollbackRequest;
  readonly username: string;
  /** Finds what the application's sources are at now. */
  readonly newest: () => Promise<Version>;
  readonly signal: AbortSignal;
}

/** Stores the pin first, so that automated sync never finds the rollback without it. */
@Injectable()
export class PinnedRollbacks {
  constructor(
    private readonly store: ApplicationStore,
    private readonly records: DeliveryRecords,
    private readonly recorder: OperationRecorder,
  ) {}

  /** If an automated sync is in the middle of a hook, the reply still has that operation. The controller goes back after it. */
  async start({ application, request, username, newest, signal }: PinnedRollback): Promise<Application> {
    // An automated sync gives way to a pin.
    const asIfIdle = application.operation?.initiatedBy?.automated
      ? { ...application, operation: undefined }
      : application;
    const prune = Boolean(request.prune) || prunesFreely(application);
    const rollback = rollbackOperation(asIfIdle, { ...request, prune }, username);
    const chosen = { id: randomUUID(), entry: historyEntry(application, request.id), owner: username || 'anonymous' };
    const pin = newPin(application, { ...chosen, from: await newest() }, Date.now());
    await this.records.placePin(pin);

    const hasGivenWay = ({ operation }: Application): boolean => !operation || servesPin(operation, pin);
    await untilEach(this.store, [application], hasGivenWay, GIVING_WAY_MS, signal);
    const current = await this.#read(application);
    const last = current.status?.operationState;
    if (current.operation || servesPin(last?.operation, pin)) return current;
    try {
      return await this.recorder.record(current, withoutZeros(Operation, servingPin(rollback, pin, last)));
    } catch (error) {
      // Automated sync was quicker, and goes to the same place.
      if (!(error instanceof Failure && error.reason === 'OperationInProgress')) throw error;
      return this.#read(application);
    }
  }

  async #read(application: Application): Promise<Application> {
    const current = await this.store.read(refTo(application));
    if (current && current.metadata.uid === application.metadata.uid) return current;
    throw new Refusal('NotFound', `application "${application.metadata.name}" was deleted`);
  }
}

/** Where a limit guards automated pruning, only the person's own word passes it. */
function prunesFreely({ spec, metadata }: Application): boolean {
  const isGuarded = metadata.annotations?.[MAX_DELETIONS] !== undefined;
  return isAutomated(spec) && Boolean(spec.syncPolicy?.automated?.prune) && !isGuarded;
}
