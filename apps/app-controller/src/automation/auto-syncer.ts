import { Injectable } from '@nestjs/common';
import { attemptAt, isRollbackOwed, servingPin, wasSuperseded, withFallback } from '@windlass/delivery';
import { isAutomated, revisionsOf, timestamp, type Application, type OperationState, type Pin } from '@windlass/model';
import { windowVerdict } from '@windlass/policy';
import { Log } from '@windlass/service';
import {
  automatedOperation,
  awaitsRetry,
  decideAutoSync,
  isHook,
  prunesEverything,
  reachesDependencyGate,
  type AutoSyncFacts,
} from '@windlass/sync';
import { Renderer, type Rendered } from '../desired/renderer.ts';
import { isUnfinished } from '../operations/operation-record.ts';
import { startedState } from '../operations/operations.ts';
import { isRefusal } from '../outage.ts';
import { Params } from '../params.ts';
import type { Assessment, Conclusive } from '../status/assessor.ts';
import type { Finding } from '../status/conditions.ts';
import { positional } from '../status/next-status.ts';
import { censusOf, differs, hasNewNamespaceMetadata, isPrunable, syncStatusOf } from '../status/verdicts.ts';
import { Dependencies } from './dependencies.ts';
import { LastAttempts, wasFor } from './last-attempts.ts';
import { PinnedStates } from './pinned-states.ts';

export const UNDECIDED_PAUSE_MS = 5000;

export interface Automation {
  /** The operation to record, already running, with the manifests that it was decided on. */
  readonly start?: { readonly state: OperationState; readonly rendered: Rendered };
  readonly findings: Finding[];
  readonly wakeAt?: number;
}

export interface Restrained {
  readonly isHeld: boolean;
  readonly pin?: Pin;
}

/** What a sync would bring the cluster to: what Git says, or what the application is pinned to. */
interface Goal extends Restrained, Pick<Assessment, 'sync' | 'health'> {
  readonly conclusive: Conclusive;
}

/** Gathers the facts for automated sync, and turns its decision into an operation or a condition. */
@Injectable()
export class AutoSyncer {
  constructor(
    private readonly lastAttempts: LastAttempts,
    private readonly dependencies: Dependencies,
    private readonly pinnedStates: PinnedStates,
    private readonly renderer: Renderer,
    private readonly params: Params,
    private readonly log: Log,
  ) {}

  async consider(app: Application, assessment: Assessment, restrained: Restrained): Promise<Automation> {
    const { sync, health, conclusive } = assessment;
    if (!conclusive) return { findings: [] };
    this.lastAttempts.notice(conclusive.scope.key, app.status?.operationState, conclusive.rendered);
    const goal = { ...restrained, sync, health, conclusive };
    return restrained.pin ? this.#pursuePin(app, restrained.pin, goal) : this.#pursue(app, goal);
  }

  async #pursuePin(app: Application, pin: Pin, goal: Goal): Promise<Automation> {
    try {
      const conclusive = await this.pinnedStates.compare(pin, goal.conclusive);
      const { isInconclusive, findings, resources } = conclusive.comparison;
      if (isInconclusive) return { findings: [...findings] };
      return await this.#pursue(app, { ...goal, conclusive, sync: syncStatusOf(app, resources) });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { findings: [{ type: 'SyncError', message: `Cannot load the pinned revision: ${error.message}` }] };
    }
  }

  async #pursue(app: Application, goal: Goal): Promise<Automation> {
    const isOwed = !!goal.pin && isRollbackOwed(goal.pin, app.status?.operationState);
    if (goal.sync !== 'OutOfSync' && !isOwed) return { findings: [] };
    const findings = failedSyncs(app, goal.conclusive.rendered);
    if (!(isAutomated(app.spec) || isOwed) || app.operation) return { findings };
    try {
      const automation = await this.#decide(await this.#factsOf(app, goal, isOwed), goal);
      return { ...automation, findings: [...findings, ...automation.findings] };
    } catch (error) {
      this.log.warn({ app: goal.conclusive.scope.key, error }, 'cannot decide on an automated sync');
      return { findings, wakeAt: Date.now() + UNDECIDED_PAUSE_MS };
    }
  }

  async #decide(facts: AutoSyncFacts, { conclusive, pin, health }: Goal): Promise<Automation> {
    const { app, now } = facts;
    const { scope, rendered } = conclusive;
    // Dependencies cost lookups, so they are asked about only where they would decide. Going back waits for none.
    const awaited = !pin && reachesDependencyGate(facts) ? await this.dependencies.beforeSync(app) : undefined;
    const decision = decideAutoSync({ ...facts, awaited });
    if (decision.kind === 'skip') {
      this.log.debug({ app: scope.key, reason: decision.reason }, 'no automated sync');
      return {
        findings: decision.condition ? [decision.condition] : [],
        wakeAt: decision.until,
      };
    }
    if (prunesEverything(facts) && !(await this.#isReallyEmpty(conclusive))) {
      return {
        findings: [
          { type: 'SyncError', message: 'Nothing was pruned: the manifests were empty, but a second render was not.' },
        ],
      };
    }
    const revisions = rendered.details.map(({ revision }) => revision);
    const plain = automatedOperation(app, decision, positional(app, rendered.sources, revisions));
    const operation = pin
      ? servingPin(plain, pin, app.status?.operationState)
      : withFallback(plain, { app, health, now });
    const started = startedState(app, operation, rendered.sources, revisions);
    return {
      start: { state: { ...started, phase: 'Running', startedAt: timestamp(Date.now()) }, rendered },
      findings: [],
    };
  }

  async #factsOf(app: Application, { conclusive, pin, isHeld }: Goal, isRollback: boolean): Promise<AutoSyncFacts> {
    const { scope, comparison } = conclusive;
    const last = app.status?.operationState;
    const attempt = pin ? attemptAt(pin, last) : await this.lastAttempts.outcomeFor(conclusive, last);
    const window = windowVerdict(scope.project, app, { now: new Date(), manual: false });
    // An object that is already on its way out needs no sync.
    const differing = comparison.resources.filter(
      (resource) => differs(resource) && !(!resource.desired && resource.live?.metadata.deletionTimestamp),
    );
    return {
      app,
      syncStatus: 'OutOfSync',
      differing: differing.map(({ ref, desired }) => ({ ref, extraneous: !desired })),
      prunable: differing.filter((resource) => isPrunable(resource, app)).map(({ ref }) => ref),
      ...censusOf(comparison.resources),
      namespaceMetadataChanged: hasNewNamespaceMetadata(app),
      attempt,
      closedWindow: window.open ? undefined : window.reason,
      isHeld,
      isRollback,
      backoff: this.params.selfHealBackoff,
      now: Date.now(),
    };
  }

  /** No cache is trusted with the decision to prune everything. */
  async #isReallyEmpty({ scope, view, rendered }: Conclusive): Promise<boolean> {
    const { sources, revisions } = rendered;
    const again = await this.renderer.render({ scope, apis: view.apis(scope.key), sources, revisions, uncached: true });
    const count = ({ objects }: Rendered): number => objects.filter((object) => !isHook(object)).length;
    return count(again) <= count(rendered);
  }
}

/** A failure stays in sight until its cause is out of Git. A refused object is shown at once, and for a manual sync too. */
function failedSyncs({ spec, status }: Application, rendered: Rendered): Finding[] {
  const last = status?.operationState;
  if (!last || last.phase === 'Succeeded' || wasSuperseded(last) || !wasFor(last, rendered)) return [];
  const wasRefused = last.syncResult?.resources?.some((result) => result.status === 'SyncFailed');
  const isShown = isUnfinished(last) ? wasRefused && awaitsRetry(last) : wasRefused || isAutomated(spec);
  const message = `Failed last sync attempt to [${revisionsOf(last.syncResult).join(' ')}]: ${last.message ?? ''}`;
  return isShown ? [{ type: 'SyncError', message }] : [];
}
