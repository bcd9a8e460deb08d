import { Injectable } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { hasStatus } from '@windlass/kube';
import { jsonEqual } from '@windlass/manifest';
import { ANNOTATIONS, type Application, type OperationState } from '@windlass/model';
import { Runtime } from '@windlass/service';
import { withHookFinalizers } from '@windlass/sync';
import { AppMetrics } from '../metrics/app-metrics.ts';
import { isUnfinished } from '../operations/operation-record.ts';
import type { Progress } from '../operations/operations.ts';
import { Params } from '../params.ts';
import { AppEvents } from '../status/app-events.ts';
import type { Assessment } from '../status/assessor.ts';
import type { Finding } from '../status/conditions.ts';
import { nextStatus } from '../status/next-status.ts';

/** All that one pass over an application has to say. */
export interface Publication {
  /** The application as it was assessed. */
  readonly app: Application;
  readonly progress?: Progress;
  readonly assessment?: Assessment;
  readonly findings: readonly Finding[];
  /** The value of the refresh annotation that the assessment answers. */
  readonly refresh?: string;
  readonly start?: OperationState;
}

/** Stores the outcome of a pass in one compare-and-swap, or in none if nothing has changed. */
@Injectable()
export class Publisher {
  constructor(
    private readonly apps: ApplicationStore,
    private readonly events: AppEvents,
    private readonly metrics: AppMetrics,
    private readonly params: Params,
    private readonly runtime: Runtime,
  ) {}

  async publish(publication: Publication): Promise<Application | undefined> {
    try {
      return await this.#write(publication);
    } catch (error) {
      if (!isTooLarge(error) || !publication.assessment?.resources.length) throw error;
      const message = `the status is too large to store with its ${publication.assessment.resources.length} resources: split the application`;
      const findings = [...publication.findings, { type: 'UnknownError', message } as const];
      return this.#write({ ...publication, assessment: { ...publication.assessment, resources: [] }, findings });
    }
  }

  async #write(publication: Publication): Promise<Application | undefined> {
    const { app, progress } = publication;
    let before = app;
    const after = await this.apps.update(app.metadata, (current) => {
      before = current;
      if (current.metadata.uid !== app.metadata.uid) return undefined;
      const advanced = progress ? progress.record.applyTo(current, progress.state) : current;
      return withStart(this.#withAssessment(advanced, publication), publication);
    });
    if (after && after !== before) this.events.changed(before, after);
    if (after) this.metrics.orphansFound(after, publication.assessment?.orphans);
    if (after && progress && !isUnfinished(progress.state)) this.metrics.operationEnded(after, progress.state);
    return after;
  }

  #withAssessment(current: Application, { app, progress, assessment, findings, refresh }: Publication): Application {
    if (!assessment) return current;
    const status = nextStatus(current.status, {
      app,
      assessment,
      findings,
      isAwaited: refresh !== undefined || (!!progress && !isUnfinished(progress.state)),
      controllerNamespace: this.runtime.namespace,
      persistsHealth: this.params.persistHealth,
      now: Date.now(),
    });
    return { ...current, metadata: withFinalizers(withoutRefresh(current.metadata, refresh), assessment), status };
  }
}

type Metadata = Application['metadata'];

/** Clients wait for the annotation to go, so it goes in the write that holds their answer. */
function withoutRefresh(metadata: Metadata, answered: string | undefined): Metadata {
  const { [ANNOTATIONS.refresh]: asked, ...annotations } = metadata.annotations ?? {};
  return asked !== undefined && asked === answered ? { ...metadata, annotations } : metadata;
}

function withFinalizers(metadata: Metadata, { conclusive }: Assessment): Metadata {
  if (!conclusive || metadata.deletionTimestamp) return metadata;
  const finalizers = withHookFinalizers(metadata.finalizers ?? [], conclusive.targets.hooks);
  return jsonEqual(finalizers, metadata.finalizers ?? []) ? metadata : { ...metadata, finalizers };
}

/** The decision holds only for the application that it was made on. */
function withStart(current: Application, { app, start }: Publication): Application {
  const factsOf = ({ spec, operation, status, metadata }: Application): unknown[] => [
    spec,
    operation,
    status?.operationState,
    metadata.deletionTimestamp,
  ];
  if (!start || !jsonEqual(factsOf(current), factsOf(app))) return current;
  return { ...current, operation: start.operation, status: { ...current.status, operationState: start } };
}

function isTooLarge(error: unknown): boolean {
  return hasStatus(error, 413) || (hasStatus(error, 500) && /too large|larger than max/.test(error.message));
}
