import { Injectable } from '@nestjs/common';
import { differsBeyondNoise, isSameOutput } from '@windlass/delivery';
import { jsonEqual } from '@windlass/manifest';
import type { Version } from '@windlass/model';
import { Renderer, type Rendered } from '../desired/renderer.ts';
import { Revisions } from '../desired/revisions.ts';
import { isRefusal } from '../outage.ts';
import type { AppKey } from '../queue/app-key.ts';
import { AppQueue } from '../queue/app-queue.ts';
import type { Conclusive } from '../status/assessor.ts';

/** Whether what an application's sources render now is something else than an earlier version rendered. */
@Injectable()
export class OutputChanges {
  /** The last question to which the answer was no. It comes again at every look. */
  readonly #unchanged = new Map<AppKey, string>();

  constructor(
    private readonly renderer: Renderer,
    private readonly revisions: Revisions,
    private readonly queue: AppQueue,
  ) {}

  async since(earlier: Version, conclusive: Conclusive): Promise<boolean> {
    const { scope, rendered } = conclusive;
    const { sources, revisions } = rendered;
    if (jsonEqual(earlier, { sources, revisions })) return false;
    const question = JSON.stringify([earlier, rendered.inputs]);
    if (this.#unchanged.get(scope.key) === question) return false;
    if (!(await this.#differs(earlier, conclusive))) {
      this.#unchanged.set(scope.key, question);
      return false;
    }
    // `earlier` may come from somebody who had looked at the repository more recently than polling has.
    if (jsonEqual(await this.revisions.resolve(sources, scope.project.metadata.name), revisions)) return true;
    this.queue.wake(scope.key, 'normal', 'fresh');
    return false;
  }

  forget(key: AppKey): void {
    this.#unchanged.delete(key);
  }

  async #differs(earlier: Version, { scope, view, rendered }: Conclusive): Promise<boolean> {
    const render = ({ sources, revisions }: Pick<Rendered, keyof Version>, uncached: boolean): Promise<Rendered> =>
      this.renderer.render({ scope, apis: view.apis(scope.key), sources, revisions, uncached, held: rendered });
    const before = await render(earlier, false).catch((error: unknown) => {
      if (!isRefusal(error)) throw error;
    });
    // What does not render is not what renders now.
    if (!before) return true;
    if (before.inputs === rendered.inputs || isSameOutput(before.objects, rendered.objects)) return false;
    if ([...before.details, ...rendered.details].every(({ type }) => !type || type === 'Directory')) return true;
    const first = await render(earlier, true);
    const candidate = await render(rendered, true);
    return differsBeyondNoise(candidate.objects, [first.objects, (await render(earlier, true)).objects]);
  }
}
