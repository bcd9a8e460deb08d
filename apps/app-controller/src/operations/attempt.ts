import type { KubeObject } from '@windlass/manifest';
import type { OperationState, SyncOperation } from '@windlass/model';
import type { ScriptRunner } from '@windlass/scripts';
import {
  describeFailures,
  hasFailed,
  isDeletionApproved,
  isOfAttempt,
  mayHaveBegun,
  nextStep,
  optionOf,
  propagationOf,
  refused,
  Results,
  withBookmark,
} from '@windlass/sync';
import type { AttemptEnd, Step, Task } from '@windlass/sync';
import type { Restraints } from '../automation/restraints.ts';
import type { Differ } from '../compare/differ.ts';
import type { Params } from '../params.ts';
import { Applier } from './applier.ts';
import { Outdated, type ClusterWriter } from './cluster-writer.ts';
import { heldHooks } from './held-hooks.ts';
import { isOfUnknownKind, objectionTo } from './invalid-tasks.ts';
import type { OperationRecord } from './operation-record.ts';
import type { Plan, Planner } from './planner.ts';
import { prunesUndecided, pruningObjection } from './refreshed-retry.ts';
import type { Scratch } from './scratch.ts';
import { WaveRunner } from './wave-runner.ts';

/** How often in a row the cluster may turn out to be ahead of the view before the attempt pauses. */
const MOST_REPLANS = 5;

export interface Pause {
  readonly message: string;
  /** Absent where an event will end the pause. */
  readonly until?: number;
}

export interface AttemptDependencies {
  readonly writer: ClusterWriter;
  readonly record: OperationRecord;
  readonly planner: Planner;
  readonly differ: Differ;
  readonly scripts: ScriptRunner;
  readonly params: Params;
  readonly scratch: Scratch;
  readonly restraints: Restraints;
}

/** One try at a sync. It takes steps for as long as it can, and leaves waiting to the queue. */
export class Attempt {
  /** Whether anything may have been changed in the cluster. */
  hasBegun: boolean;
  readonly #results: Results;
  readonly #sync: SyncOperation;
  readonly #waves: WaveRunner;

  constructor(
    private readonly stored: OperationState,
    private readonly dependencies: AttemptDependencies,
  ) {
    const { writer, differ, scripts, params, scratch } = dependencies;
    this.#sync = stored.operation.sync ?? {};
    this.#results = new Results(stored.syncResult?.resources);
    this.hasBegun = mayHaveBegun(stored) || scratch.nextWaveAt !== undefined;
    const applier = new Applier(writer, this.#sync, scripts);
    this.#waves = new WaveRunner({
      writer,
      applier,
      differ,
      sync: this.#sync,
      results: this.#results,
      concurrency: params.writesAtOnce,
    });
  }

  get state(): OperationState {
    const { syncResult } = this.stored;
    const resources = this.#results.list();
    const state = {
      ...this.stored,
      syncResult: syncResult && { ...syncResult, resources: resources.length > 0 ? resources : undefined },
    };
    const pruneWaves = this.#mirroredWaves;
    const resultsTellAll = !this.hasBegun || (resources.length > 0 && pruneWaves.length === 0);
    return withBookmark(state, resultsTellAll ? undefined : { pruneWaves });
  }

  /** A single wave is its own mirror image. */
  get #mirroredWaves(): number[] {
    const { pruneWaves } = this.dependencies.scratch;
    return this.#sync.prune && pruneWaves.size > 1 ? [...pruneWaves] : [];
  }

  async run(): Promise<Pause | AttemptEnd> {
    for (let replans = 0; ;) {
      if (this.dependencies.record.isTerminating)
        return { message: 'the operation is being terminated', until: Date.now() };
      try {
        const stop = await this.#step();
        if (stop) return stop;
        replans = 0;
      } catch (error) {
        if (!(error instanceof Outdated) || ++replans > MOST_REPLANS) throw error;
      }
    }
  }

  async #step(): Promise<Pause | AttemptEnd | undefined> {
    const { app } = this.dependencies.writer.scope;
    const plan = await this.#plan();
    const end = this.#objection(plan);
    if (end) return end;
    const deletionApproved = isDeletionApproved(app, this.stored.startedAt);
    return this.#take(nextStep({ tasks: plan.tasks, results: this.#results, sync: this.#sync, deletionApproved }));
  }

  async #take(step: Step): Promise<Pause | AttemptEnd | undefined> {
    const { writer, record, restraints } = this.dependencies;
    const startsWave = step.kind === 'run' || step.kind === 'clear';
    const pause = startsWave && (await restraints.pauseOf(writer.scope.app, this.stored, this.hasBegun));
    if (pause) return pause;
    switch (step.kind) {
      case 'settle':
        for (const [task, outcome] of step.outcomes) this.#results.set(task, outcome);
        return undefined;
      case 'release':
        await record.checkpoint(this.state);
        for (const hook of step.hooks) await writer.release(hook);
        return undefined;
      case 'clear':
        await this.#delete(step.hooks);
        return undefined;
      case 'run':
        return this.#runWave(step.batches);
      case 'wait':
        return step;
      case 'finish':
        await this.#delete(step.discard);
        return step;
    }
  }

  async #runWave(batches: Task[][]): Promise<Pause | undefined> {
    const { scratch, params, record } = this.dependencies;
    const { nextWaveAt = 0 } = scratch;
    if (Date.now() < nextWaveAt) return { message: 'waiting before the next wave', until: nextWaveAt };
    if (!this.hasBegun) await this.#releaseForgottenHooks();
    this.hasBegun = true;
    scratch.nextWaveAt = nextWaveAt;
    if (batches.flat().some((task) => this.#mustBeKnownToSuccessor(task))) await record.checkpoint(this.state);
    await this.#waves.run(batches);
    if (!this.#sync.dryRun) scratch.nextWaveAt = Date.now() + params.waveDelayMs;
    return undefined;
  }

  /** Whoever resumes after a crash cannot tell from the cluster that a hook's attempt began, or what was pruned. */
  #mustBeKnownToSuccessor({ action }: Task): boolean {
    return !this.#sync.dryRun && (action === 'hook' || (action === 'prune' && this.#mirroredWaves.length > 0));
  }

  /** An earlier sync may have been unable to, and a generated name puts its hook in no later plan. */
  async #releaseForgottenHooks(): Promise<void> {
    const { writer } = this.dependencies;
    if (this.#sync.dryRun || writer.scope.app.metadata.deletionTimestamp) return;
    for (const hook of await heldHooks(writer)) if (!isOfAttempt(hook, this.stored)) await writer.release(hook);
  }

  async #delete(hooks: readonly KubeObject[]): Promise<void> {
    for (const hook of hooks) await this.dependencies.writer.delete(hook, propagationOf(this.#sync.syncOptions ?? []));
  }

  /** A kind is called unknown only after the cluster has been asked again. */
  async #plan(): Promise<Plan> {
    const { planner, writer, scratch } = this.dependencies;
    const { scope, view } = writer;
    const plan = await planner.plan(scope, view, scratch, this.state);
    const facts = { scope, apis: view.apis(scope.key), targets: plan.targets, sync: this.#sync };
    if (!plan.tasks.some((task) => isOfUnknownKind(task, facts))) return plan;
    await view.rediscover();
    return planner.plan(scope, view, scratch, this.state);
  }

  #objection({ comparison: { findings, resources }, targets, tasks }: Plan): AttemptEnd | undefined {
    const { scope, view } = this.dependencies.writer;
    const errors = findings.filter(({ type }) => type.endsWith('Error'));
    if (errors.length > 0)
      return { phase: 'Error', message: errors.map(({ type, message }) => `${type}: ${message}`).join('; ') };

    const shared = findings.find(({ type }) => type === 'SharedResourceWarning');
    if (shared && !this.hasBegun && optionOf(this.#sync.syncOptions, 'FailOnSharedResource') === 'true') {
      return { phase: 'Failed', message: `Shared resource found: ${shared.message}` };
    }

    const held = !this.hasBegun && prunesUndecided(this.stored) && pruningObjection(scope.app, resources);
    if (held) return { phase: 'Failed', message: held };

    const facts = { scope, apis: view.apis(scope.key), targets, sync: this.#sync };
    const invalid = tasks.flatMap((task) => {
      const objection = this.#results.of(task) ? undefined : objectionTo(task, facts);
      return objection ? { task, objection } : [];
    });
    for (const { task, objection } of invalid) this.#results.set(task, refused(objection));
    if (invalid.length === 0) return undefined;
    const causes = describeFailures(this.#results.list().filter(hasFailed));
    return { phase: 'Failed', message: `one or more synchronization tasks are not valid: ${causes}` };
  }
}
