import { Injectable } from '@nestjs/common';
import { wasSuperseded } from '@windlass/delivery';
import { jsonEqual } from '@windlass/manifest';
import { revisionsOf, sourcesOf, type OperationState } from '@windlass/model';
import { Renderer, type Rendered } from '../desired/renderer.ts';
import { isRefusal } from '../outage.ts';
import type { AppKey } from '../queue/app-key.ts';
import type { Conclusive } from '../status/assessor.ts';

/** Whether the operation was for these very sources at these very revisions. */
export function wasFor({ syncResult, operation }: OperationState, { sources, revisions, details }: Rendered): boolean {
  // One that failed before it was pinned says nothing but what it asked for.
  const target = syncResult ?? operation.sync;
  const isAt = (named: readonly string[]): boolean => jsonEqual(revisionsOf(target), named);
  return jsonEqual(sourcesOf(target), sources) && (isAt(revisions) || isAt(details.map(({ revision }) => revision)));
}

/**
 * Whether what is desired now has been synced before. A commit that changes nothing an application reads is not new
 * to it. The digest of those inputs follows from the commit that the operation stores, so nothing more is stored.
 */
@Injectable()
export class LastAttempts {
  readonly #inputs = new Map<AppKey, { target: string; inputs: string | undefined }>();

  constructor(private readonly renderer: Renderer) {}

  async outcomeFor(
    conclusive: Conclusive,
    last: OperationState | undefined,
  ): Promise<'succeeded' | 'failed' | undefined> {
    const { rendered } = conclusive;
    if (!last || wasSuperseded(last)) return undefined;
    if (wasFor(last, rendered)) return last.phase === 'Succeeded' ? 'succeeded' : 'failed';
    if (last.phase !== 'Succeeded' || !jsonEqual(sourcesOf(last.syncResult), rendered.sources)) return undefined;
    return (await this.#inputsOf(last, conclusive)) === rendered.inputs ? 'succeeded' : undefined;
  }

  /** Notes the inputs while they are at hand, which spares a render when the next commit comes. */
  notice(key: AppKey, last: OperationState | undefined, rendered: Rendered): void {
    if (last && wasFor(last, rendered)) this.#inputs.set(key, { target: targetOf(last), inputs: rendered.inputs });
  }

  forget(key: AppKey): void {
    this.#inputs.delete(key);
  }

  async #inputsOf(last: OperationState, { scope, view, rendered }: Conclusive): Promise<string | undefined> {
    const known = this.#inputs.get(scope.key);
    if (known?.target === targetOf(last)) return known.inputs;
    const job = {
      scope,
      apis: view.apis(scope.key),
      sources: rendered.sources,
      revisions: revisionsOf(last.syncResult),
      held: rendered,
    };
    const earlier = job.revisions.length > 0 ? await this.renderer.render(job).catch(absentUnlessPassing) : undefined;
    this.#inputs.set(scope.key, { target: targetOf(last), inputs: earlier?.inputs });
    return earlier?.inputs;
  }
}

function targetOf({ syncResult }: OperationState): string {
  return JSON.stringify([sourcesOf(syncResult), revisionsOf(syncResult)]);
}

/** A commit that is gone, or no longer renders, is not the one that renders now. */
function absentUnlessPassing(error: unknown): undefined {
  if (!isRefusal(error)) throw error;
}
