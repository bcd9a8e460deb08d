import { Injectable } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { jsonEqual } from '@windlass/manifest';
import { ANNOTATIONS, normalizeSpec, revisionsOf, type Application } from '@windlass/model';
import { Autopilot } from '../automation/autopilot.ts';
import { Deleter } from '../deletion/deleter.ts';
import { DesiredStates } from '../desired/desired-states.ts';
import { Attempts } from '../operations/attempts.ts';
import { isUnfinished } from '../operations/operation-record.ts';
import { Operations, type Progress } from '../operations/operations.ts';
import { appKeyOf } from '../queue/app-key.ts';
import { AppQueue } from '../queue/app-queue.ts';
import { deeperOf, reaches, type Depth } from '../queue/depth.ts';
import { Assessor } from '../status/assessor.ts';
import { Publisher } from './publisher.ts';

const LOOK_AGAIN_MS = 10_000;

/** Looks at one application as it is now, whatever woke it, so running it twice is harmless. */
@Injectable()
export class Reconciler {
  constructor(
    private readonly apps: ApplicationStore,
    private readonly operations: Operations,
    private readonly attempts: Attempts,
    private readonly deleter: Deleter,
    private readonly assessor: Assessor,
    private readonly autopilot: Autopilot,
    private readonly publisher: Publisher,
    private readonly desired: DesiredStates,
    private readonly queue: AppQueue,
  ) {}

  /** An automated sync with nothing to wait for costs two writes: one pass starts it, and the next one ends it. */
  async reconcile(stored: Application, depth: Depth): Promise<void> {
    const app = await this.apps.update(stored.metadata, (current) => ({
      ...current,
      spec: normalizeSpec(current.spec),
    }));
    const started = app && (await this.#pass(app, depth));
    if (started) await this.#pass(started, 'live');
  }

  /** Resolves to the application if this pass has started an operation on it. */
  async #pass(read: Application, asked: Depth): Promise<Application | undefined> {
    const key = appKeyOf(read);
    const refresh = read.metadata.annotations?.[ANNOTATIONS.refresh];
    const progress = await this.operations.advance(read);
    const deletion =
      read.metadata.deletionTimestamp && !progress
        ? await this.deleter.advance(read, refresh !== undefined || reaches(asked, 'known'))
        : undefined;
    const current = this.apps.get(read.metadata);
    if (!current || current.metadata.uid !== read.metadata.uid) return undefined;

    const app = progress ? progress.record.applyTo(current, progress.state) : current;
    const depth = [depthOf(refresh), this.#depthAfter(progress, key)].reduce(deeperOf, asked);
    const assessment = await this.assessor.assess(app, depth);
    const automation = assessment && (await this.autopilot.consider(app, assessment));
    // The end of an operation gets a write of its own, or nobody would ever see it.
    const start = progress ? undefined : automation?.start;
    const findings = [...(automation?.findings ?? []), ...(deletion?.findings ?? [])];
    const outcome = progress && { ...progress, state: automation?.superseded ?? progress.state };
    const written = await this.publisher.publish({
      app,
      progress: outcome,
      assessment,
      findings,
      refresh,
      start: start?.state,
    });

    if (automation?.superseded) this.attempts.forget(key);
    if (automation?.start && !start) this.queue.wake(key, 'normal');
    for (const part of [progress, deletion, automation]) this.queue.wakeAt(key, part?.wakeAt ?? Infinity, 'normal');
    if (start && jsonEqual(written?.status?.operationState, start.state)) {
      this.attempts.keep(key, start.state, start.rendered);
      return written;
    }
    const isIncomplete = !assessment || assessment.isBlind;
    const dueAt = isIncomplete ? Date.now() + LOOK_AGAIN_MS : this.desired.dueAt(key, isContent(written));
    this.queue.wakeAt(key, dueAt, 'background');
    return undefined;
  }

  /** A person's sync or a refreshed retry may have brought a commit that polling has yet to find. */
  #depthAfter(progress: Progress | undefined, key: string): Depth {
    if (!progress || isUnfinished(progress.state)) return 'live';
    const { operation, syncResult } = progress.state;
    if (operation.initiatedBy?.automated && !operation.retry?.refresh) return 'known';
    if (!jsonEqual(revisionsOf(syncResult), this.desired.settled(key)?.revisions)) return 'fresh';
    this.queue.wake(key, 'normal', 'fresh');
    return 'known';
  }
}

function isContent(app: Application | undefined): boolean {
  const { sync, conditions } = app?.status ?? {};
  return sync?.status === 'Synced' && !conditions?.length && !app?.operation && !app?.metadata.deletionTimestamp;
}

function depthOf(refresh: string | undefined): Depth {
  if (refresh === undefined) return 'live';
  return refresh === 'hard' ? 'hard' : 'fresh';
}
