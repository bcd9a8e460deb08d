// The controller as `windlass migrate shadow` runs it: with no control loop, no Lease and no client that can write.
import { Module } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { KubeClient } from '@windlass/kube';
import { runService } from '@windlass/service';
import { Admission } from '../admission/admission.ts';
import { Comparer } from '../compare/comparer.ts';
import { Differ } from '../compare/differ.ts';
import { HealthChecks } from '../compare/health-checks.ts';
import { Renderer } from '../desired/renderer.ts';
import { Revisions } from '../desired/revisions.ts';
import { HUB_READERS } from '../hub.ts';
import { ALL_APPLICATIONS } from '../ownership/ownership.ts';
import { Params } from '../params.ts';
import { SCRIPTS } from '../scripts.ts';
import { readOnly } from './read-only.ts';
import { SecondOpinion } from './second-opinion.ts';
import { ShadowRequests } from './shadow-requests.ts';

@Module({
  controllers: [ShadowRequests],
  providers: [
    { provide: KubeClient, useFactory: () => readOnly(KubeClient.fromEnvironment()) },
    { provide: ApplicationStore, useExisting: ALL_APPLICATIONS },
    ...[Params, ...HUB_READERS, SCRIPTS],
    ...[Admission, Revisions, Renderer, Comparer, Differ, HealthChecks, SecondOpinion],
  ],
})
class ShadowModule {}

await runService({ name: 'app-controller', module: ShadowModule });
