import { Module, type Provider, type Type } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { SetStore } from '@windlass/generators';
import { KubeClient } from '@windlass/kube';
import { ScriptRunner } from '@windlass/scripts';
import { Log, Runtime } from '@windlass/service';
import { Installation } from '@windlass/settings';
import { WRITER_GATE } from '@windlass/writer-gate';
import { GithubMetrics } from './metrics/github-metrics.ts';
import { SetMetrics } from './metrics/set-metrics.ts';
import { Params } from './params.ts';
import { ApplicationWriter } from './pass/application-writer.ts';
import { Generations } from './pass/generations.ts';
import { OwnedApplications } from './pass/owned-applications.ts';
import { Planner } from './pass/planner.ts';
import { Reconciler } from './pass/reconciler.ts';
import { SetWriter } from './pass/set-writer.ts';
import { Teardown } from './pass/teardown.ts';
import { Leadership } from './scheduling/leadership.ts';
import { Scheduler } from './scheduling/scheduler.ts';
import { TriggersController } from './scheduling/triggers.controller.ts';

type Scope = ConstructorParameters<typeof SetStore>[1];
type Open = (client: KubeClient, scope: Scope, ...more: never[]) => object;

function watched(provide: object, what: string, open: Open, more: Type[] = []): Provider {
  const useFactory = (
    client: KubeClient,
    { namespace, signal }: Runtime,
    { otherNamespaces }: Params,
    log: Log,
    ...rest: never[]
  ): object => {
    const onError = (error: unknown): void => log.warn({ error }, `cannot follow ${what}`);
    return open(client, { namespace, otherNamespaces, signal, onError }, ...rest);
  };
  return { provide: provide as Type, inject: [KubeClient, Runtime, Params, Log, ...more], useFactory };
}

@Module({
  controllers: [TriggersController],
  providers: [
    // The one client that everything writes through, so that no write leaves without the lease.
    {
      provide: KubeClient,
      inject: [Leadership],
      useFactory: ({ assertHeld }: Leadership) => KubeClient.fromEnvironment().guarded(assertHeld),
    },
    { provide: ScriptRunner, useFactory: () => new ScriptRunner(new URL('script-worker.js', import.meta.url)) },
    // The other services report what is wrong with the settings.
    watched(Installation, 'the settings', (client, scope) =>
      Installation.open(client, { ...scope, onProblem: () => undefined }),
    ),
    // An installation without sets is spared the memory, and its API server a watch.
    watched(
      ApplicationStore,
      'Applications',
      (client, scope, sets: SetStore) => ApplicationStore.unready(client, { ...scope, startsAfter: sets.firstSeen() }),
      [SetStore],
    ),
    watched(SetStore, 'ApplicationSets', async (client, scope) => {
      const sets = new SetStore(client, scope);
      await sets.ready;
      return sets;
    }),
    ApplicationWriter,
    Generations,
    GithubMetrics,
    Leadership,
    OwnedApplications,
    Params,
    Planner,
    Reconciler,
    Scheduler,
    SetMetrics,
    SetWriter,
    Teardown,
    WRITER_GATE,
  ],
})
export class AppsetControllerModule {}
