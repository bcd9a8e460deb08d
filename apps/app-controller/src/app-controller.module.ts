import { Module } from '@nestjs/common';
import { Admission } from './admission/admission.ts';
import { AUTOMATION_PROVIDERS } from './automation/providers.ts';
import { ClusterRequests } from './clusters/cluster-requests.ts';
import { Clusters } from './clusters/clusters.ts';
import { HeadStart } from './clusters/head-start.ts';
import { VersionLabels } from './clusters/version-labels.ts';
import { Comparer } from './compare/comparer.ts';
import { Differ } from './compare/differ.ts';
import { HealthChecks } from './compare/health-checks.ts';
import { Trees } from './compare/tree.ts';
import { Deleter } from './deletion/deleter.ts';
import { DeletionPreview } from './deletion/deletion-preview.ts';
import { DeletionSteps } from './deletion/deletion-steps.ts';
import { ProjectFinalizer } from './deletion/project-finalizer.ts';
import { CommitRouter } from './desired/commit-router.ts';
import { DesiredStates } from './desired/desired-states.ts';
import { Heads } from './desired/heads.ts';
import { Renderer } from './desired/renderer.ts';
import { Revisions } from './desired/revisions.ts';
import { HUB_PROVIDERS } from './hub.ts';
import { AppMetrics } from './metrics/app-metrics.ts';
import { ApplyMetrics } from './metrics/apply-metrics.ts';
import { ClusterMetrics } from './metrics/cluster-metrics.ts';
import { CommitMetrics } from './metrics/commit-metrics.ts';
import { EventMetrics } from './metrics/event-metrics.ts';
import { MetricSeries } from './metrics/metric-series.ts';
import { ReconcileTraces } from './metrics/reconcile-traces.ts';
import { RequestMetrics } from './metrics/request-metrics.ts';
import { AbandonedHooks } from './operations/abandoned-hooks.ts';
import { Attempts } from './operations/attempts.ts';
import { Operations } from './operations/operations.ts';
import { Planner } from './operations/planner.ts';
import { OWNERSHIP_PROVIDERS } from './ownership/providers.ts';
import { Params } from './params.ts';
import { PLAN_PROVIDERS, PlanRequests } from './plan/plan-requests.ts';
import { ApplicationRequests } from './queries/application-requests.ts';
import { Inspector } from './queries/inspector.ts';
import { LiveObjects } from './queries/live-objects.ts';
import { ResourceActions } from './queries/resource-actions.ts';
import { ResourceRequests } from './queries/resource-requests.ts';
import { TreeObjects } from './queries/tree-objects.ts';
import { AppQueue } from './queue/app-queue.ts';
import { ControlLoop } from './reconcile/control-loop.ts';
import { Publisher } from './reconcile/publisher.ts';
import { Reconciler } from './reconcile/reconciler.ts';
import { Tended } from './reconcile/tended.ts';
import { Triggers } from './reconcile/triggers.ts';
import { SCRIPTS } from './scripts.ts';
import { SecondOpinion } from './shadow/second-opinion.ts';
import { ShadowRequests } from './shadow/shadow-requests.ts';
import { AppEvents } from './status/app-events.ts';
import { Assessor } from './status/assessor.ts';
import { Channels } from './streams/channels.ts';
import { PodLogs } from './streams/pod-logs.ts';
import { StreamRequests } from './streams/stream-requests.ts';
import { Terminals } from './streams/terminals.ts';
import { TreeChanges } from './streams/tree-changes.ts';
import { PublicEvents } from './status/public-events.ts';

@Module({
  controllers: [
    PlanRequests,
    ClusterRequests,
    ApplicationRequests,
    ResourceRequests,
    StreamRequests,
    TreeChanges,
    DeletionPreview,
    CommitRouter,
    ShadowRequests,
  ],
  providers: [
    ...[Params, ...OWNERSHIP_PROVIDERS, ...HUB_PROVIDERS, SCRIPTS],
    ...[ControlLoop, Tended, Triggers, AppQueue, Reconciler, Publisher],
    ...[Admission, Clusters, HeadStart, VersionLabels, Heads, Revisions, Renderer, DesiredStates],
    ...[Assessor, Comparer, Differ, HealthChecks, SecondOpinion, Trees],
    ...PLAN_PROVIDERS,
    ...[...AUTOMATION_PROVIDERS, Operations, AbandonedHooks, Attempts, Planner],
    ...[Deleter, DeletionSteps, ProjectFinalizer],
    ...[Inspector, TreeObjects, LiveObjects, ResourceActions, Channels, PodLogs, Terminals],
    ...[AppEvents, PublicEvents, AppMetrics, ClusterMetrics],
    ...[ApplyMetrics, CommitMetrics, EventMetrics, MetricSeries, ReconcileTraces, RequestMetrics],
  ],
})
export class AppControllerModule {}
