import { Injectable } from '@nestjs/common';
import { revisionsOf, sourcesOf, type OperationState } from '@windlass/model';
import { ScriptRunner } from '@windlass/scripts';
import { bookmarkOf } from '@windlass/sync';
import { Restraints } from '../automation/restraints.ts';
import { Differ } from '../compare/differ.ts';
import { DesiredStates } from '../desired/desired-states.ts';
import { Renderer, type Rendered } from '../desired/renderer.ts';
import { Params } from '../params.ts';
import type { AppKey } from '../queue/app-key.ts';
import { AbandonedHooks } from './abandoned-hooks.ts';
import { Attempt } from './attempt.ts';
import type { ClusterWriter } from './cluster-writer.ts';
import type { OperationRecord } from './operation-record.ts';
import { Planner } from './planner.ts';
import { prunesUndecided } from './refreshed-retry.ts';
import type { Scratch } from './scratch.ts';

/** Makes attempts, and keeps each one's manifests so that all of its waves deploy the same render. */
@Injectable()
export class Attempts {
  readonly #scratches = new Map<AppKey, Scratch & { readonly id: string }>();

  constructor(
    private readonly desired: DesiredStates,
    private readonly renderer: Renderer,
    private readonly planner: Planner,
    private readonly differ: Differ,
    private readonly scripts: ScriptRunner,
    private readonly params: Params,
    private readonly abandonedHooks: AbandonedHooks,
    private readonly restraints: Restraints,
  ) {}

  /** `state` must be stored, with its revisions. */
  async resume(state: OperationState, writer: ClusterWriter, record: OperationRecord): Promise<Attempt> {
    const { planner, differ, scripts, params, restraints } = this;
    this.abandonedHooks.remember(writer, state);
    const kept = this.#scratches.get(writer.scope.key);
    const scratch =
      kept?.id === idOf(state) ? kept : this.keep(writer.scope.key, state, await this.#render(state, writer));
    return new Attempt(state, { writer, record, scratch, planner, differ, scripts, params, restraints });
  }

  keep(key: AppKey, state: OperationState, rendered: Rendered): Scratch {
    const scratch = { id: idOf(state), rendered, pruneWaves: new Set(bookmarkOf(state)?.pruneWaves) };
    this.#scratches.set(key, scratch);
    return scratch;
  }

  forget(key: AppKey): void {
    this.#scratches.delete(key);
    this.abandonedHooks.forget(key);
  }

  async #render(state: OperationState, { scope, view }: ClusterWriter): Promise<Rendered> {
    const { operation, syncResult } = state;
    const sources = sourcesOf(syncResult);
    const supplied = operation.sync?.manifests;
    if (supplied?.length) return this.renderer.supplied(scope, sources, supplied);
    const held = this.desired.settled(scope.key);
    return this.renderer.render({
      scope,
      apis: view.apis(scope.key),
      sources,
      revisions: revisionsOf(syncResult),
      held,
      uncached: prunesUndecided(state),
    });
  }
}

function idOf({ startedAt, retryCount, syncResult }: OperationState): string {
  return JSON.stringify([startedAt, retryCount ?? 0, revisionsOf(syncResult)]);
}
