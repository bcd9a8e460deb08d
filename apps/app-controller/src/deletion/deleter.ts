import { Injectable } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { LeaseNotHeld } from '@windlass/kube';
import { messageOf, type Application } from '@windlass/model';
import { ClusterNotFound } from '@windlass/settings';
import { remainingStages, type DeletionStage } from '@windlass/sync';
import { Admission, NotAdmitted } from '../admission/admission.ts';
import { Dependencies } from '../automation/dependencies.ts';
import { Clusters } from '../clusters/clusters.ts';
import { ClusterLoading } from '../clusters/failures.ts';
import { ClusterWriter, Outdated } from '../operations/cluster-writer.ts';
import { appKeyOf, type AppKey } from '../queue/app-key.ts';
import { AppEvents } from '../status/app-events.ts';
import type { Finding } from '../status/conditions.ts';
import { DeletionSteps } from './deletion-steps.ts';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;
const LONGEST_PAUSE_MS = 30_000;

export interface DeletionProgress {
  readonly findings: Finding[];
  readonly wakeAt: number;
}

interface Setback {
  readonly message: string;
  readonly count: number;
  readonly retryAt: number;
  /** Looking at the configuration again costs no request. */
  readonly isFreeToRetry: boolean;
}

/** Takes an application that is being deleted through its finalizers. */
@Injectable()
export class Deleter {
  readonly #setbacks = new Map<AppKey, Setback>();

  constructor(
    private readonly apps: ApplicationStore,
    private readonly admission: Admission,
    private readonly clusters: Clusters,
    private readonly steps: DeletionSteps,
    private readonly events: AppEvents,
    private readonly dependencies: Dependencies,
  ) {}

  /** With `isUrged`, a person or a commit has asked for another look, so the wait after a failure is cut short. */
  async advance(app: Application, isUrged: boolean): Promise<DeletionProgress> {
    const key = appKeyOf(app);
    const wait = this.dependencies.beforeDeletion(app);
    if (wait) return { findings: [wait.condition], wakeAt: wait.until };
    try {
      const { retryAt = 0, isFreeToRetry = false } = this.#setbacks.get(key) ?? {};
      if (isUrged || isFreeToRetry || Date.now() >= retryAt) await this.#advance(app);
    } catch (error) {
      if (error instanceof LeaseNotHeld) throw error;
      if (error instanceof Outdated) return { findings: [], wakeAt: Date.now() + 100 };
      if (!(error instanceof ClusterLoading)) this.#setBack(app, error);
    }
    const setback = this.#setbacks.get(key);
    const findings: Finding[] = setback ? [{ type: 'DeletionError', message: setback.message }] : [];
    return {
      findings,
      wakeAt: setback && setback.retryAt > Date.now() ? setback.retryAt : Date.now() + LONGEST_PAUSE_MS,
    };
  }

  forget(key: AppKey): void {
    this.#setbacks.delete(key);
  }

  async #advance(app: Application): Promise<void> {
    const stages = remainingStages(app.metadata.finalizers);
    const writer = stages.length > 0 ? this.#writerFor(app) : undefined;
    for (const stage of stages) {
      if (writer && !(await this.steps.carryOut(stage, writer))) {
        // A hook that runs again has yet to show that it is mended.
        if (stage.kind !== 'hooks') this.forget(appKeyOf(app));
        return;
      }
      await this.#finish(stage, app);
    }
  }

  /** Nothing if the cluster is no longer registered. Its objects then stay, and the application is let go. */
  #writerFor(app: Application): ClusterWriter | undefined {
    try {
      const scope = this.admission.locate(app);
      return new ClusterWriter(scope, this.clusters.viewOf(scope));
    } catch (error) {
      if (error instanceof NotAdmitted && error.cause instanceof ClusterNotFound) return undefined;
      throw error;
    }
  }

  async #finish({ finalizers: done }: DeletionStage, app: Application): Promise<void> {
    this.forget(appKeyOf(app));
    await this.apps.update(app.metadata, (current) => {
      const finalizers = current.metadata.finalizers?.filter((name) => !done.includes(name));
      return current.metadata.uid === app.metadata.uid
        ? { ...current, metadata: { ...current.metadata, finalizers } }
        : undefined;
    });
  }

  #setBack(app: Application, error: unknown): void {
    const message = messageOf(error);
    const earlier = this.#setbacks.get(appKeyOf(app));
    const count = earlier?.count ?? 0;
    const retryAt = Date.now() + Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** count);
    this.#setbacks.set(appKeyOf(app), {
      message,
      count: count + 1,
      retryAt,
      isFreeToRetry: error instanceof NotAdmitted,
    });
    if (earlier?.message !== message)
      this.events.record(app, {
        reason: 'StatusRefreshed',
        message: `Unable to delete application resources: ${message}`,
        isWarning: true,
      });
  }
}
