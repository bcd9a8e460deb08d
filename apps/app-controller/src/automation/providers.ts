import type { Provider } from '@nestjs/common';
import { DeliveryRecords } from '@windlass/applications';
import { KubeClient } from '@windlass/kube';
import { Log, Runtime } from '@windlass/service';
import { AutoSyncer } from './auto-syncer.ts';
import { Autopilot } from './autopilot.ts';
import { Dependencies } from './dependencies.ts';
import { LastAttempts } from './last-attempts.ts';
import { NewestCommits } from './newest-commits.ts';
import { OutputChanges } from './output-changes.ts';
import { PinnedStates } from './pinned-states.ts';
import { Pins } from './pins.ts';
import { Restraints } from './restraints.ts';
import { Superseder } from './superseder.ts';

function openRecords(client: KubeClient, { namespace, signal }: Runtime, log: Log): Promise<DeliveryRecords> {
  const onError = (error: unknown): void => log.warn({ error }, 'a problem with holds and pins');
  return DeliveryRecords.open(client, { namespace, signal, onError });
}

export const AUTOMATION_PROVIDERS: Provider[] = [
  { provide: DeliveryRecords, useFactory: openRecords, inject: [KubeClient, Runtime, Log] },
  ...[Autopilot, AutoSyncer, LastAttempts, Superseder, OutputChanges],
  ...[Restraints, Dependencies, NewestCommits, Pins, PinnedStates],
];
