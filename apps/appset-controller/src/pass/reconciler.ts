import { Injectable } from '@nestjs/common';
import { advanceRollout, decideHold, holdOn, InvalidStrategy, policyOf } from '@windlass/application-sets';
import type { Findings, Problem, Rollout } from '@windlass/application-sets';
import { GenerationFailed, SetStore, type SetRef } from '@windlass/generators';
import type { Application, ApplicationSet } from '@windlass/model';
import { Log } from '@windlass/service';
import { SetMetrics } from '../metrics/set-metrics.ts';
import { Params } from '../params.ts';
import { REFRESH, REQUESTS } from '../scheduling/changes.ts';
import { keyOf } from '../scheduling/set-key.ts';
import { ApplicationWriter } from './application-writer.ts';
import { Generations } from './generations.ts';
import { OwnedApplications } from './owned-applications.ts';
import { Planner, type Plan } from './planner.ts';
import { problemOf } from './problems.ts';
import { SetWriter } from './set-writer.ts';
import { Teardown } from './teardown.ts';

const RETRY_REFUSED_WRITES_MS = 30_000;

interface Outcome extends Findings {
  /** Whether it got as far as the deletions. Until then an approval is kept. */
  isComplete?: boolean;
  againInMs?: number;
}

/** A pass that cannot tell what the set wants leaves a hold and a rollout as they are. */
function halted(set: ApplicationSet, problem: Problem): Outcome {
  const entries = set.status?.applicationStatus;
  return { problem, hold: holdOn(set), rollout: entries && { entries } };
}

/** One pass over one set. It sees things as they are now, so running it twice does no harm. */
@Injectable()
export class Reconciler {
  constructor(
    private readonly store: SetStore,
    private readonly owned: OwnedApplications,
    private readonly generations: Generations,
    private readonly planner: Planner,
    private readonly applications: ApplicationWriter,
    private readonly sets: SetWriter,
    private readonly teardown: Teardown,
    private readonly params: Params,
    private readonly metrics: SetMetrics,
    private readonly log: Log,
  ) {}

  /** Resolves to how soon the next pass is due. */
  async reconcile(ref: SetRef, signal: AbortSignal): Promise<number> {
    await this.owned.known;
    // The Applications of a deleted set can vanish before the watch tells of the set, and must not be made again.
    const set = this.generations.recall(ref) ? this.store.get(ref) : await this.store.read(ref);
    if (!set || set.metadata.deletionTimestamp) {
      this.generations.forget(ref);
      this.metrics.forget(ref);
      return set && !this.params.isDryRun ? this.teardown.proceed(set) : Infinity;
    }
    const { againInMs = Infinity } = await this.metrics.timed(ref, () =>
      this.#pass(this.store.get(ref) ?? set, signal),
    );
    return Math.min(againInMs, this.generations.expiresInMs(ref));
  }

  async #pass(set: ApplicationSet, signal: AbortSignal): Promise<Outcome> {
    const ownsAny = this.owned.of(set.metadata).length > 0;
    const generation = this.generations.recall(set.metadata) ?? (await this.generations.generate(set, ownsAny, signal));
    // Generators can be slow, and what they gave for a spec that has changed since would only be undone.
    if (this.store.get(set.metadata)?.metadata.generation !== set.metadata.generation) return {};
    const outcome =
      generation instanceof GenerationFailed ? halted(set, generation) : await this.#apply(set, generation);
    if (outcome.problem) this.log.warn({ applicationSet: keyOf(set.metadata) }, outcome.problem.message);
    if (this.params.isDryRun) return outcome;
    await this.sets.report(set, outcome);
    await this.sets.removeAnnotations(set, outcome.isComplete ? REQUESTS : [REFRESH]);
    return outcome;
  }

  async #apply(set: ApplicationSet, generated: Application[]): Promise<Outcome> {
    const plan = await this.planner.plan(set, generated);
    if (this.params.isDryRun) return this.#describe(set, plan);
    try {
      const rollout =
        plan.steps && advanceRollout(plan.steps, plan.members, set.status?.applicationStatus ?? [], new Date());
      return await this.#carryOut(set, plan, rollout);
    } catch (error) {
      if (!(error instanceof InvalidStrategy)) throw error;
      return halted(set, { reason: 'ApplicationValidationError', message: error.message });
    }
  }

  async #carryOut(set: ApplicationSet, plan: Plan, rollout: Rollout | undefined): Promise<Outcome> {
    const hold = decideHold(set, plan.deletions, plan.existing);
    const findings = { hold, rollout, problem: problemOf('ApplicationValidationError', plan.invalid) };
    await this.teardown.prepare(set);
    if (plan.creations.length + plan.updates.length + (rollout?.syncs.length ?? 0) > 0)
      await this.sets.remember(set, findings);

    const refused = problemOf(
      policyOf(set, this.params).updates ? 'UpdateApplicationError' : 'CreateApplicationError',
      [
        ...plan.contested,
        ...(await this.applications.create(set, plan.creations)),
        ...(await this.applications.update(set, plan.updates)),
        ...(rollout ? await this.applications.advance(set, rollout) : []),
      ],
    );
    // An application that could not be written may be the successor of one that is to go.
    const failure =
      refused ?? problemOf('DeleteApplicationError', await this.applications.delete(set, hold ? [] : plan.deletions));
    if (failure) return { ...findings, problem: failure, againInMs: RETRY_REFUSED_WRITES_MS };
    return { ...findings, isComplete: true, againInMs: rollout?.isDueAgain ? 1000 : undefined };
  }

  #describe(set: ApplicationSet, { creations, updates, deletions, invalid }: Plan): Outcome {
    const names = (apps: Application[]): string[] => apps.map(({ metadata }) => metadata.name);
    const changes = {
      create: names(creations),
      update: names(updates.map(({ live }) => live)),
      delete: names(deletions),
    };
    this.log.info({ applicationSet: keyOf(set.metadata), ...changes }, 'dry run');
    return { problem: problemOf('ApplicationValidationError', invalid) };
  }
}
