import { Controller } from '@nestjs/common';
import { Handles, previewDeletion, type InputOf, type OutputOf } from '@windlass/bus';
import { isKept } from '@windlass/sync';
import { Admission } from '../admission/admission.ts';
import { observe } from '../compare/observe.ts';
import { Inspector } from '../queries/inspector.ts';

/** It sees what a deletion would see and renders nothing, so it answers for an application whose source is broken. */
@Controller()
export class DeletionPreview {
  constructor(
    private readonly admission: Admission,
    private readonly inspector: Inspector,
  ) {}

  @Handles(previewDeletion)
  async preview({ app: ref }: InputOf<typeof previewDeletion>): Promise<OutputOf<typeof previewDeletion>> {
    const app = await this.inspector.current(ref);
    const { scope, view } = await this.inspector.inspect(this.admission.locate(app));
    const tracked = await observe(scope, view, new Map());
    return {
      deleted: tracked.filter((resource) => !isKept(app, resource)).map(({ ref }) => ref),
      kept: tracked.filter((resource) => isKept(app, resource)).map(({ ref }) => ref),
    };
  }
}
