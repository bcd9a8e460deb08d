import { Injectable } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { BusUnavailable } from '@windlass/bus';
import { LeaseNotHeld } from '@windlass/kube';
import { Failure, messageOf, revisionsOf, sourcesOf, timestamp } from '@windlass/model';
import type { Application, ApplicationSource, Operation, OperationState } from '@windlass/model';
import { windowVerdict } from '@windlass/policy';
import { Log } from '@windlass/service';
import {
  afterAttempt,
  awaitsRetry,
  bookmarkOf,
  mayHaveBegun,
  replaceRefusal,
  restarted,
  retryTime,
  type AttemptEnd,
} from '@windlass/sync';
import { Admission, NotAdmitted, type Scope } from '../admission/admission.ts';
import { Clusters } from '../clusters/clusters.ts';
import { ClusterLoading } from '../clusters/failures.ts';
import { HealthChecks } from '../compare/health-checks.ts';
import { clientFor } from '../compare/identity.ts';
import { Revisions } from '../desired/revisions.ts';
import { isOutage } from '../outage.ts';
import { Params } from '../params.ts';
import { appKeyOf } from '../queue/app-key.ts';
import { shortened } from '../status/conditions.ts';
import { positional } from '../status/next-status.ts';
import type { Attempt, Pause } from './attempt.ts';
import { Attempts } from './attempts.ts';
import { ClusterWriter } from './cluster-writer.ts';
import { eachHeldHook, stopHooks } from './held-hooks.ts';
import { isUnfinished, OperationRecord, OperationSuperseded } from './operation-record.ts';

/** Events end the waits of a sync. This covers one that was missed, and is also how often a window is looked at. */
const LONGEST_PAUSE_MS = 30_000;
const OUTAGE_PAUSE_MS = 2000;
const TIMED_OUT = 'operation is terminating due to timeout';

/** Where an operation has got to. The caller stores it, together with the status. */
export interface Progress {
  readonly record: OperationRecord;
  readonly state: OperationState;
  readonly wakeAt: number;
}

type Position = Omit<Progress, 'record'>;

export function startedState(
  app: Application,
  operation: Operation,
  sources: readonly ApplicationSource[],
  revisions: readonly string[],
): Pick<OperationState, 'operation' | 'syncResult'> {
  const { revision = '', ...target } = positional(app, sources, revisions);
  const managedNamespaceMetadata = app.spec.syncPolicy?.managedNamespaceMetadata;
  return { operation, syncResult: { ...target, revision, managedNamespaceMetadata } };
}

/** The life of an operation: its start, its attempts, the waits between them, and its end. */
@Injectable()
export class Operations {
  constructor(
    private readonly apps: ApplicationStore,
    private readonly admission: Admission,
    private readonly clusters: Clusters,
    private readonly revisions: Revisions,
    private readonly attempts: Attempts,
    private readonly healthChecks: HealthChecks,
    private readonly params: Params,
    private readonly log: Log,
  ) {}

  /** Takes the application's operation as far as it can go now. Nothing if there is none. */
  async advance(app: Application): Promise<Progress | undefined> {
    const state = currentState(app);
    if (!state) return undefined;
    const record = new OperationRecord(this.apps, app);
    const deadline = this.params.syncTimeoutMs > 0 ? Date.parse(state.startedAt) + this.params.syncTimeoutMs : Infinity;
    const isLate = state.phase === 'Running' && Date.now() >= deadline;
    const position = await this.#advance(
      app,
      isLate ? { ...state, phase: 'Terminating', message: TIMED_OUT } : state,
      record,
    );
    if (!isUnfinished(position.state) || awaitsRetry(position.state)) this.attempts.forget(appKeyOf(app));
    return {
      record,
      ...position,
      wakeAt: position.state.phase === 'Running' ? Math.min(position.wakeAt, deadline) : position.wakeAt,
    };
  }

  async #advance(app: Application, state: OperationState, record: OperationRecord): Promise<Position> {
    if (state.phase === 'Terminating') return this.#terminate(app, state);
    if (!awaitsRetry(state)) return this.#attempt(app, state, record);
    return Date.now() < retryTime(state)
      ? { state, wakeAt: retryTime(state) }
      : this.#attempt(app, restarted(state), record);
  }

  async #attempt(app: Application, initial: OperationState, record: OperationRecord): Promise<Position> {
    let state = initial;
    let attempt: Attempt | undefined;
    let stop: Pause | AttemptEnd;
    try {
      const scope = this.#admit(app, state);
      const writer = new ClusterWriter(scope, this.clusters.viewOf(scope));
      state = await this.#pinned(scope, state);
      stop =
        this.#objection(writer, state) ??
        (await this.#begin(state, writer, record).then((begun) => (attempt = begun).run()));
    } catch (error) {
      stop = this.#stopFor(error, app, attempt?.hasBegun ?? mayHaveBegun(state));
    }
    state = attempt?.state ?? state;
    if (!('phase' in stop)) return paused(state, stop);
    await this.#releaseHooks(app, state, record);
    const ended = afterAttempt(state, { phase: stop.phase, message: shortened(stop.message) }, Date.now());
    return { state: ended, wakeAt: awaitsRetry(ended) ? retryTime(ended) : Infinity };
  }

  async #begin(state: OperationState, writer: ClusterWriter, record: OperationRecord): Promise<Attempt> {
    await record.checkpoint(state);
    return this.attempts.resume(state, writer, record);
  }

  /** The project is asked about the operation's own sources, which need not be the spec's. */
  #admit(app: Application, state: OperationState): Scope {
    const { source, sources } = positional(app, sourcesToSync(app, state), []);
    return this.admission.admit(app, { ...app.spec, source, sources });
  }

  /** Fixes the revisions once, so that every wave, retry and resume deploys the same. */
  async #pinned({ app, project }: Scope, state: OperationState): Promise<OperationState> {
    if (state.syncResult) return state;
    const { operation } = state;
    const sources = sourcesToSync(app, state);
    const isSupplied = Boolean(operation.sync?.manifests?.length);
    const revisions = isSupplied
      ? []
      : await this.revisions.resolve(sources, project.metadata.name, revisionsOf(operation.sync));
    return { ...state, ...startedState(app, operation, sources, revisions) };
  }

  #objection({ scope, view }: ClusterWriter, { operation, startedAt }: OperationState): Pause | AttemptEnd | undefined {
    const { app, project } = scope;
    if (!operation.sync) return { phase: 'Failed', message: 'invalid operation request: no operation specified' };
    const requested = { specOptions: app.spec.syncPolicy?.syncOptions, requestedOptions: operation.sync.syncOptions };
    const refusal = replaceRefusal({ ...requested, allowed: this.params.replaceAllowed });
    if (refusal) return { phase: 'Failed', message: refusal };
    const window = windowVerdict(project, app, {
      now: new Date(),
      manual: !operation.initiatedBy?.automated,
      startedAt: new Date(startedAt),
    });
    if (!window.open) return { message: `Sync operation blocked by sync window: ${window.reason}` };
    // Throws if there is nobody to act as.
    clientFor(scope, view);
    return undefined;
  }

  /** Failing an attempt that has begun would run its hooks again, so such an attempt sits out an outage. */
  #stopFor(error: unknown, app: Application, hasBegun: boolean): Pause | AttemptEnd {
    if (error instanceof OperationSuperseded || error instanceof LeaseNotHeld) throw error;
    const message = messageOf(error);
    if (error instanceof ClusterLoading) return { message };
    if (error instanceof BusUnavailable || (hasBegun && isOutage(error)))
      return { message: `waiting to go on: ${message}`, until: Date.now() + OUTAGE_PAUSE_MS };
    if (!(error instanceof Failure)) this.log.error({ app: appKeyOf(app), error }, 'the sync broke');
    return {
      phase: 'Error',
      message: `${error instanceof NotAdmitted ? error.condition : 'ComparisonError'}: ${message}`,
    };
  }

  /** An attempt that ends abruptly may still hold hooks. Nothing will read them any more. */
  async #releaseHooks(app: Application, state: OperationState, record: OperationRecord): Promise<void> {
    const { resources } = state.syncResult ?? {};
    const mayHoldHooks = resources?.some(({ hookType, hookPhase }) => hookType && hookPhase === 'Running');
    if (!(mayHoldHooks ?? bookmarkOf(state))) return;
    await record.checkpoint(state);
    try {
      const writer = this.#writerFor(app);
      await eachHeldHook(writer, state, (hook) => writer.release(hook));
    } catch (error) {
      this.log.warn({ app: appKeyOf(app), error }, 'cannot take the finalizer off a hook; the next sync will');
    }
  }

  async #terminate(app: Application, state: OperationState): Promise<Position> {
    const end = (stopped: OperationState, how: AttemptEnd): Position => ({
      state: afterAttempt(stopped, how, Date.now()),
      wakeAt: Infinity,
    });
    const cause = state.message === TIMED_OUT ? ', triggered by controller sync timeout' : '';
    try {
      const stopped = await stopHooks(this.#writerFor(app), state, this.healthChecks);
      return end(stopped, { phase: 'Failed', message: `Operation terminated${cause}` });
    } catch (error) {
      if (error instanceof LeaseNotHeld) throw error;
      if (error instanceof ClusterLoading) return { state, wakeAt: Date.now() + LONGEST_PAUSE_MS };
      return end(state, { phase: 'Error', message: `Operation termination had errors${cause}: ${messageOf(error)}` });
    }
  }

  #writerFor(app: Application): ClusterWriter {
    const scope = this.admission.locate(app);
    return new ClusterWriter(scope, this.clusters.viewOf(scope));
  }
}

/** Removing `operation` from under a running sync terminates it. */
function currentState({ operation, status }: Application): OperationState | undefined {
  const stored = status?.operationState;
  if (isUnfinished(stored)) return operation ? stored : { ...stored, phase: 'Terminating' };
  return operation && { operation, phase: 'Running', startedAt: timestamp(Date.now()) };
}

function sourcesToSync(app: Application, { operation, syncResult }: OperationState): ApplicationSource[] {
  return [syncResult, operation.sync, app.spec].map(sourcesOf).find((sources) => sources.length > 0) ?? [];
}

function paused(state: OperationState, { message, until = Infinity }: Pause): Position {
  return { state: { ...state, message: shortened(message) }, wakeAt: Math.min(until, Date.now() + LONGEST_PAUSE_MS) };
}
