import type { Provider } from '@nestjs/common';
import { DeliveryRecords } from '@windlass/applications';
import { KubeClient } from '@windlass/kube';
import { Watching } from '../../installation/watching.ts';
import { DeliveryController } from './delivery.controller.ts';
import { HoldsController } from './holds.controller.ts';
import { PinnedRollbacks } from './pinned-rollbacks.ts';
import { RecordSweeper } from './record-sweeper.ts';
import { Restraints } from './restraints.ts';

function openRecords(client: KubeClient, watching: Watching): Promise<DeliveryRecords> {
  return DeliveryRecords.open(client, watching.of('holds and pins'));
}

export const DELIVERY_CONTROLLERS = [DeliveryController, HoldsController];

export const DELIVERY_PROVIDERS: Provider[] = [
  { provide: DeliveryRecords, useFactory: openRecords, inject: [KubeClient, Watching] },
  PinnedRollbacks,
  RecordSweeper,
  Restraints,
];
