import { Controller } from '@nestjs/common';
import { Handles, previewMerge, traceInputs, type InputOf, type OutputOf } from '@windlass/bus';
import { Rendering } from '@windlass/render';
import { Sources } from '@windlass/sources';
import { despiteDamage } from './despite-damage.ts';

@Controller()
export class PlanController {
  constructor(
    private readonly sources: Sources,
    private readonly rendering: Rendering,
  ) {}

  @Handles(previewMerge)
  merge({ revision, into, ...access }: InputOf<typeof previewMerge>): Promise<OutputOf<typeof previewMerge>> {
    return despiteDamage(() => this.sources.previewMerge(access, revision, into));
  }

  @Handles(traceInputs)
  async trace(request: InputOf<typeof traceInputs>): Promise<OutputOf<typeof traceInputs>> {
    return { inputs: await despiteDamage(() => this.rendering.inputs(request)) };
  }
}
