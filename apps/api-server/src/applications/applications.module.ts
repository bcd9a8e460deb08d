import { Module } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { KubeClient } from '@windlass/kube';
import { Atlas, Roster } from '@windlass/roster';
import { Installation } from '@windlass/settings';
import { ServerParams } from '../installation/server-params.ts';
import { Watching } from '../installation/watching.ts';
import { ApplicationEvents } from './application-events.ts';
import { ApplicationFinder } from './application-finder.ts';
import { DELIVERY_CONTROLLERS, DELIVERY_PROVIDERS } from './delivery/providers.ts';
import { EditingController } from './editing/editing.controller.ts';
import { Admission } from './lifecycle/admission.ts';
import { DeletionPreviewController } from './lifecycle/deletion-preview.controller.ts';
import { LifecycleController } from './lifecycle/lifecycle.controller.ts';
import { LogsController } from './logs/logs.controller.ts';
import { OperationRecorder } from './operations/operation-recorder.ts';
import { Operations } from './operations/operations.ts';
import { OperationsController } from './operations/operations.controller.ts';
import { SyncWindowsController } from './operations/sync-windows.controller.ts';
import { Owners } from './owners.ts';
import { Freshness } from './reading/freshness.ts';
import { ReadingController } from './reading/reading.controller.ts';
import { ObjectsController } from './resources/objects.controller.ts';
import { ResourcesController } from './resources/resources.controller.ts';
import { RevisionsController } from './revisions/revisions.controller.ts';

function openStore(client: KubeClient, watching: Watching, params: ServerParams): Promise<ApplicationStore> {
  return ApplicationStore.open(client, {
    ...watching.of('applications'),
    otherNamespaces: params.applicationNamespaces,
  });
}

function openRoster(client: KubeClient, watching: Watching): Promise<Roster> {
  return Roster.open(client, watching.of("the controllers' leases"));
}

@Module({
  controllers: [
    ReadingController,
    LifecycleController,
    DeletionPreviewController,
    EditingController,
    OperationsController,
    SyncWindowsController,
    ResourcesController,
    ObjectsController,
    LogsController,
    RevisionsController,
    ...DELIVERY_CONTROLLERS,
  ],
  providers: [
    { provide: ApplicationStore, useFactory: openStore, inject: [KubeClient, Watching, ServerParams] },
    { provide: Roster, useFactory: openRoster, inject: [KubeClient, Watching] },
    { provide: Atlas, useFactory: (installation: Installation) => new Atlas(installation), inject: [Installation] },
    ...DELIVERY_PROVIDERS,
    Admission,
    ApplicationEvents,
    ApplicationFinder,
    Freshness,
    OperationRecorder,
    Operations,
    Owners,
  ],
  exports: [Roster, Atlas, ApplicationEvents, ApplicationStore, ApplicationFinder, Owners],
})
export class ApplicationsModule {}
