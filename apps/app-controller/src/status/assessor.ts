import { Injectable } from '@nestjs/common';
import { refOf } from '@windlass/manifest';
import {
  Failure,
  messageOf,
  type Application,
  type ApplicationSummary,
  type HealthStatusCode,
  type ResourceStatus,
  type SyncStatusCode,
} from '@windlass/model';
import { Log } from '@windlass/service';
import { Admission, NotAdmitted, type Scope } from '../admission/admission.ts';
import type { ClusterView } from '../clusters/cluster-view.ts';
import { Clusters } from '../clusters/clusters.ts';
import { ClusterLoading } from '../clusters/failures.ts';
import { TOPICS } from '../clusters/followers.ts';
import { Comparer, type Comparison } from '../compare/comparer.ts';
import { NO_TARGETS, targetsOf, type Targets } from '../compare/targets.ts';
import { Trees } from '../compare/tree.ts';
import { DesiredStates, type Look } from '../desired/desired-states.ts';
import type { Rendered } from '../desired/renderer.ts';
import { Params } from '../params.ts';
import { appKeyOf } from '../queue/app-key.ts';
import { AppQueue } from '../queue/app-queue.ts';
import { reaches, type Depth } from '../queue/depth.ts';
import { renderWarningsOf, type Finding } from './conditions.ts';
import { healthOf, resourceStatusesOf, syncStatusOf } from './verdicts.ts';

/** A comparison of complete manifests with a complete view. Nothing less can start a sync. */
export interface Conclusive {
  readonly scope: Scope;
  readonly view: ClusterView;
  readonly rendered: Rendered;
  readonly targets: Targets;
  readonly comparison: Comparison;
}

/** How an application stands. */
export interface Assessment {
  readonly sync: SyncStatusCode;
  readonly health: HealthStatusCode;
  readonly resources: ResourceStatus[];
  readonly summary?: ApplicationSummary;
  readonly findings: readonly Finding[];
  readonly orphans?: number;
  /** Whether the repositories were consulted, and not just the cluster. */
  readonly looked: boolean;
  /** The cluster could not be read, and no event may come to say that it can again. */
  readonly isBlind?: boolean;
  readonly rendered?: Rendered;
  readonly conclusive?: Conclusive;
}

@Injectable()
export class Assessor {
  constructor(
    private readonly admission: Admission,
    private readonly clusters: Clusters,
    private readonly desired: DesiredStates,
    private readonly comparer: Comparer,
    private readonly trees: Trees,
    private readonly queue: AppQueue,
    private readonly params: Params,
    private readonly log: Log,
  ) {}

  /** Nothing while an answer is about to be possible; the status then stays as it is. Failures become findings. */
  async assess(app: Application, depth: Depth): Promise<Assessment | undefined> {
    let owed = depth;
    try {
      const scope = this.admission.admit(app);
      const view = this.clusters.viewOf(scope);
      const look = await this.desired.update(scope, view.apis(scope.key), depth);
      owed = 'live';
      return await this.#assess(scope, view, look, reaches(depth, 'fresh'));
    } catch (error) {
      // A refresh or a commit that came at a bad moment is made up for at the next look.
      this.queue.owe(appKeyOf(app), owed);
      if (error instanceof ClusterLoading) return undefined;
      if (!(error instanceof Failure)) this.log.error({ app: appKeyOf(app), error }, 'the comparison broke');
      if (error instanceof NotAdmitted) this.desired.forget(appKeyOf(app));
      return unknown(app, error);
    }
  }

  async #assess(
    scope: Scope,
    view: ClusterView,
    { desired, looked }: Look,
    uncached: boolean,
  ): Promise<Assessment | undefined> {
    if (desired.is === 'postponed') return undefined;
    const rendered = desired.is === 'rendered' ? desired.rendered : undefined;
    if (uncached && rendered?.objects.some((object) => !view.apis(scope.key).resourceFor(object)))
      await view.rediscover();

    const targets = rendered ? targetsOf(rendered, scope, view.apis(scope.key)) : NO_TARGETS;
    const comparison = await this.comparer.compare(scope, view, targets, { purpose: 'status', uncached });
    const { resources } = comparison;
    const isInconclusive = !rendered || comparison.isInconclusive;
    const orphans = this.#countOrphans(scope, view, targets);
    const failure: Finding[] =
      desired.is === 'failed'
        ? [{ type: 'ComparisonError', message: `Failed to load target state: ${messageOf(desired.error)}` }]
        : [];
    return {
      sync: isInconclusive ? 'Unknown' : syncStatusOf(scope.app, resources),
      health: healthOf(scope.app, resources),
      resources: resourceStatusesOf(scope, resources, { isInconclusive, withHealth: this.params.persistHealth }),
      summary: this.#summaryOf(scope, view, comparison),
      findings: [
        ...failure,
        ...renderWarningsOf(rendered?.details),
        ...comparison.findings,
        ...orphanWarnings(scope, orphans),
      ],
      orphans,
      looked,
      rendered,
      conclusive: isInconclusive ? undefined : { scope, view, rendered, targets, comparison },
    };
  }

  #summaryOf(scope: Scope, view: ClusterView, { resources }: Comparison): ApplicationSummary {
    const refs = resources.map(({ ref }) => ref);
    const details = this.trees.entriesOf(scope, view, refs).flatMap((entry) => entry.details ?? []);
    const images = [...new Set(details.flatMap((detail) => detail.images ?? []))].sort();
    const externalURLs = [
      ...new Set(details.flatMap(({ networkingInfo }) => networkingInfo?.externalURLs ?? [])),
    ].sort();
    return {
      ...(images.length > 0 && { images }),
      ...(externalURLs.length > 0 && { externalURLs }),
      ...(refs.some(({ group, kind }) => group === 'argoproj.io' && kind === 'Application') && { isAppOfApps: true }),
    };
  }

  #countOrphans(scope: Scope, view: ClusterView, targets: Targets): number {
    const monitors = scope.project.spec.orphanedResources;
    view.followers.follow(scope.key, 'orphans', monitors ? [TOPICS.namespace(scope.destination.namespace)] : []);
    return monitors ? this.trees.orphansOf(scope, view, [...targets.objects.values()].map(refOf)).length : 0;
  }
}

function orphanWarnings({ project }: Scope, count: number): Finding[] {
  return project.spec.orphanedResources?.warn && count > 0
    ? [{ type: 'OrphanedResourceWarning', message: `Application has ${count} orphaned resources` }]
    : [];
}

/** The list of resources is kept, since it says which kinds must be known again before anything is concluded. */
function unknown({ status }: Application, error: unknown): Assessment {
  const findings: Finding[] =
    error instanceof NotAdmitted
      ? error.problems.map((message) => ({ type: error.condition, message }))
      : [{ type: 'ComparisonError', message: `Failed to load live state: ${messageOf(error)}` }];
  const isBlind = !(error instanceof NotAdmitted);
  const resources = (status?.resources ?? []).map(({ requiresPruning, health, ...resource }): ResourceStatus =>
    resource.status ? { ...resource, status: 'Unknown' } : resource,
  );
  return { sync: 'Unknown', health: 'Unknown', resources, summary: status?.summary, findings, looked: true, isBlind };
}
