// The controller as `windlass migrate shadow` runs it: with no control loop, no Lease and no client that can write.
import { Module } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { KubeClient } from '@windlass/kube';
import { Log, runService, Runtime } from '@windlass/service';
import { Installation } from '@windlass/settings';
import { Admission } from '../admission/admission.ts';
import { Comparer } from '../compare/comparer.ts';
import { Differ } from '../compare/differ.ts';
import { HealthChecks } from '../compare/health-checks.ts';
import { Renderer } from '../desired/renderer.ts';
import { Revisions } from '../desired/revisions.ts';
import { Params } from '../params.ts';
import { SCRIPTS } from '../scripts.ts';
import { readOnly } from './read-only.ts';
import { SecondOpinion } from './second-opinion.ts';
import { ShadowRequests } from './shadow-requests.ts';

function watching({ namespace, signal }: Runtime, log: Log): Parameters<typeof Installation.open>[1] {
  return { namespace, signal, onError: (error) => log.warn({ error }, 'a problem with the installation') };
}

@Module({
  controllers: [ShadowRequests],
  providers: [
    { provide: KubeClient, useFactory: () => readOnly(KubeClient.fromEnvironment()) },
    {
      provide: Installation,
      inject: [KubeClient, Runtime, Log],
      useFactory: (client: KubeClient, runtime: Runtime, log: Log) =>
        Installation.open(client, {
          ...watching(runtime, log),
          customizationsDir: process.env.WINDLASS_CUSTOMIZATIONS_DIR,
        }),
    },
    {
      provide: ApplicationStore,
      inject: [KubeClient, Runtime, Log, Params],
      useFactory: (client: KubeClient, runtime: Runtime, log: Log, { otherNamespaces }: Params) =>
        ApplicationStore.open(client, { ...watching(runtime, log), otherNamespaces }),
    },
    ...[Params, SCRIPTS],
    ...[Admission, Revisions, Renderer, Comparer, Differ, HealthChecks, SecondOpinion],
  ],
})
class ShadowModule {}

await runService({ name: 'app-controller', module: ShadowModule });
