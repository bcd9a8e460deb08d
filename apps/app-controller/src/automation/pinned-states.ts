import { Injectable } from '@nestjs/common';
import type { Pin } from '@windlass/model';
import { Admission } from '../admission/admission.ts';
import { Comparer } from '../compare/comparer.ts';
import { targetsOf } from '../compare/targets.ts';
import { Renderer, type Rendered } from '../desired/renderer.ts';
import type { AppKey } from '../queue/app-key.ts';
import type { Conclusive } from '../status/assessor.ts';
import { positional } from '../status/next-status.ts';

/** Compares the cluster with what an application is pinned to. Its status goes on comparing with Git. */
@Injectable()
export class PinnedStates {
  readonly #renders = new Map<AppKey, { readonly signature: string; readonly rendered: Rendered }>();

  constructor(
    private readonly admission: Admission,
    private readonly renderer: Renderer,
    private readonly comparer: Comparer,
  ) {}

  /** Throws if the project no longer permits the pinned sources, or they no longer render. */
  async compare({ id, to }: Pin, { scope: { app, key }, view }: Conclusive): Promise<Conclusive> {
    const { source, sources } = positional(app, to.sources, []);
    const scope = this.admission.admit(app, { ...app.spec, source, sources });
    const apis = view.apis(key);
    const signature = id + this.renderer.signatureOf(scope, to.sources, apis);
    const kept = this.#renders.get(key);
    const rendered =
      kept?.signature === signature && (kept.rendered.apis ?? apis) === apis
        ? kept.rendered
        : await this.renderer.render({ scope, apis, ...to });
    this.#renders.set(key, { signature, rendered });
    const targets = targetsOf(rendered, scope, apis);
    const comparison = await this.comparer.compare(scope, view, targets, { purpose: 'pin' });
    return { scope, view, rendered, targets, comparison };
  }

  forget(key: AppKey): void {
    this.#renders.delete(key);
  }
}
