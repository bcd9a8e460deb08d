// The controller's connections to the cluster that it runs in.
import type { Provider } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { EventRecorder, KubeClient } from '@windlass/kube';
import { Atlas, Roster } from '@windlass/roster';
import { Log, Runtime } from '@windlass/service';
import { Installation } from '@windlass/settings';
import { Membership } from './ownership/membership.ts';
import { ALL_APPLICATIONS, Ownership } from './ownership/ownership.ts';
import { Params } from './params.ts';
import { AppQueue } from './queue/app-queue.ts';

const reportTo =
  (log: Log, message: string) =>
  (error: unknown): void =>
    log.warn({ error }, message);

export const HUB_READERS: Provider[] = [
  {
    provide: Installation,
    inject: [KubeClient, Runtime, Log],
    useFactory: (client: KubeClient, { namespace, signal }: Runtime, log: Log) =>
      Installation.open(client, {
        namespace,
        signal,
        customizationsDir: process.env.WINDLASS_CUSTOMIZATIONS_DIR,
        onError: reportTo(log, 'cannot watch the configuration'),
        onProblem: reportTo(log, 'the configuration has a problem'),
      }),
  },
  {
    provide: ALL_APPLICATIONS,
    inject: [KubeClient, Runtime, Params, Log],
    useFactory: (client: KubeClient, { namespace, signal }: Runtime, { otherNamespaces }: Params, log: Log) =>
      ApplicationStore.open(client, {
        namespace,
        otherNamespaces,
        signal,
        onError: reportTo(log, 'cannot watch the applications'),
      }),
  },
];

export const HUB_PROVIDERS: Provider[] = [
  {
    provide: KubeClient,
    inject: [Membership],
    useFactory: (membership: Membership) => membership.guard(KubeClient.fromEnvironment()),
  },
  {
    provide: Roster,
    inject: [Membership, Runtime, Log],
    useFactory: ({ client }: Membership, { namespace, signal }: Runtime, log: Log) =>
      Roster.open(client, { namespace, signal, onError: reportTo(log, 'cannot follow the other replicas') }),
  },
  { provide: Atlas, inject: [Installation], useFactory: (installation: Installation) => new Atlas(installation) },
  ...HUB_READERS,
  {
    provide: ApplicationStore,
    inject: [ALL_APPLICATIONS, Ownership],
    useFactory: (apps: ApplicationStore, ownership: Ownership) => apps.guarded((ref) => ownership.assertMayRecord(ref)),
  },
  {
    // Not guarded: an Event tells of a write that has been made, and is still due when the tenure ends.
    provide: EventRecorder,
    inject: [Log, AppQueue],
    useFactory: (log: Log, queue: AppQueue) =>
      new EventRecorder(KubeClient.fromEnvironment(), {
        component: 'argocd-application-controller',
        onError: reportTo(log, 'cannot record an Event'),
        isBusy: () => queue.depth > 0,
      }),
  },
];
