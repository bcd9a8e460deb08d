import { Controller } from '@nestjs/common';
import { previewDeletion } from '@windlass/bus';
import { ResourceRef } from '@windlass/model';
import { optional } from '@windlass/model/wire';
import { z } from 'zod';
import type { Call, Reply } from '../../methods/method.ts';
import { Serves } from '../../methods/serves.ts';
import { refTo } from '../application-finder.ts';
import { APPLICATION, message, method, naming } from '../application-service.ts';
import { Owners } from '../owners.ts';
import { onApplication } from '../permissions.ts';

/** Ours: which objects a cascading deletion would take along, and which it would leave. */
const PreviewDeletion = method('PreviewDeletion', {
  route: { verb: 'GET', path: `${APPLICATION}/deletion` },
  input: message('DeletionPreviewQuery', { ...naming(2) }),
  output: message('DeletionPreview', {
    deleted: optional(1, z.array(ResourceRef)),
    kept: optional(2, z.array(ResourceRef)),
  }),
  permission: onApplication(['get']),
});

@Controller()
export class DeletionPreviewController {
  constructor(private readonly owners: Owners) {}

  @Serves(PreviewDeletion)
  preview({ granted, signal }: Call<typeof PreviewDeletion>): Promise<Reply<typeof PreviewDeletion>> {
    return this.owners.ask(granted, previewDeletion, { app: refTo(granted) }, signal);
  }
}
