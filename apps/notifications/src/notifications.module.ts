import { Module, type OnApplicationShutdown } from '@nestjs/common';
import { KubeClient } from '@windlass/kube';
import { Outbound } from '@windlass/notifiers';
import { Log, Runtime } from '@windlass/service';
import { Installation } from '@windlass/settings';
import { WRITER_GATE } from '@windlass/writer-gate';
import { Configurations } from './configuration/configurations.ts';
import { Courier } from './delivery/courier.ts';
import { Leadership } from './delivery/leadership.ts';
import { Evaluator } from './evaluation/evaluator.ts';
import { Lookups } from './evaluation/lookups.ts';
import { Subjects } from './evaluation/subjects.ts';
import { NotificationMetrics } from './metrics.ts';
import { Params } from './params.ts';
import { QueriesController } from './queries/queries.controller.ts';
import { Rehearsal } from './queries/rehearsal.ts';

@Module({
  controllers: [QueriesController],
  providers: [
    Params,
    NotificationMetrics,
    Configurations,
    Lookups,
    Subjects,
    Evaluator,
    Courier,
    Leadership,
    Rehearsal,
    WRITER_GATE,
    { provide: KubeClient, useFactory: () => KubeClient.fromEnvironment() },
    { provide: Installation, inject: [KubeClient, Runtime, Log], useFactory: openInstallation },
    {
      provide: Outbound,
      inject: [Installation],
      useFactory: (installation: Installation) =>
        new Outbound({ certificates: () => installation.trust().tlsCertificates }),
    },
  ],
})
export class NotificationsModule implements OnApplicationShutdown {
  constructor(private readonly outbound: Outbound) {}

  onApplicationShutdown(): Promise<void> {
    return this.outbound.close();
  }
}

function openInstallation(client: KubeClient, { namespace, signal }: Runtime, log: Log): Promise<Installation> {
  return Installation.open(client, {
    namespace,
    signal,
    onError: (error) => log.warn({ error }, 'cannot watch the settings'),
    // The services that depend on argocd-cm report its problems.
    onProblem: (error) => log.debug({ error }, 'the settings have a problem'),
  });
}
