import { Module } from '@nestjs/common';
import { SetStore } from '@windlass/generators';
import { KubeClient } from '@windlass/kube';
import { ApplicationsModule } from '../applications/applications.module.ts';
import { ServerParams } from '../installation/server-params.ts';
import { Watching } from '../installation/watching.ts';
import { SetLifecycleController } from './lifecycle.controller.ts';
import { PreviewsController } from './previews.controller.ts';
import { Previews } from './previews.ts';
import { SetReadingController } from './reading.controller.ts';
import { SetFinder } from './set-finder.ts';

function openStore(client: KubeClient, watching: Watching, params: ServerParams): SetStore {
  return new SetStore(client, { ...watching.of('ApplicationSets'), otherNamespaces: params.applicationNamespaces });
}

@Module({
  imports: [ApplicationsModule],
  controllers: [SetReadingController, SetLifecycleController, PreviewsController],
  providers: [
    { provide: SetStore, useFactory: openStore, inject: [KubeClient, Watching, ServerParams] },
    Previews,
    SetFinder,
  ],
  exports: [SetStore],
})
export class ApplicationSetsModule {}
