import { Injectable } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { jsonEqual } from '@windlass/manifest';
import { ANNOTATIONS, sourcesOf, type Application } from '@windlass/model';
import { Installation, type Topic } from '@windlass/settings';
import { DesiredStates } from '../desired/desired-states.ts';
import { appKeyOf } from '../queue/app-key.ts';
import { AppQueue } from '../queue/app-queue.ts';

/** Wakes applications when they, or the configuration that they depend on, change. */
@Injectable()
export class Triggers {
  constructor(
    private readonly apps: ApplicationStore,
    installation: Installation,
    private readonly queue: AppQueue,
    private readonly desired: DesiredStates,
  ) {
    apps.onChange((current, previous) => this.#applicationChanged(current, previous));
    installation.onChange((topic, name) => this.#configurationChanged(topic, name));
  }

  /** What somebody is waiting for goes first. */
  wakeFirstTime(apps: readonly Application[]): void {
    for (const app of apps) {
      this.desired.sawNewSources(appKeyOf(app));
      this.queue.wake(appKeyOf(app), isAwaited(app) ? 'urgent' : 'normal', 'known');
    }
  }

  #applicationChanged(current: Application | undefined, previous: Application | undefined): void {
    const app = current ?? previous;
    if (!app || (current && previous && jsonEqual(inputsOf(current), inputsOf(previous)))) return;
    if (current && !jsonEqual(sourcesOf(current.spec), sourcesOf(previous?.spec)))
      this.desired.sawNewSources(appKeyOf(app));
    const hasNewSpec = !jsonEqual(current?.spec, previous?.spec);
    this.queue.wake(appKeyOf(app), current && isAwaited(current) ? 'urgent' : 'normal', hasNewSpec ? 'known' : 'live');
  }

  #configurationChanged(topic: Topic, name: string): void {
    if (topic === 'secret') return;
    const concerned = this.apps
      .list()
      .filter(({ spec }) => topic !== 'projects' || (spec.project || 'default') === name);
    // New credentials or trust may mend a failure, and change nothing for an application that has none.
    const depthFor = ({ status }: Application): 'fresh' | 'live' =>
      topic === 'repositories' && status?.sync?.status === 'Unknown' ? 'fresh' : 'live';
    for (const app of concerned) this.queue.wake(appKeyOf(app), 'background', depthFor(app));
  }
}

/** What others write. The rest is our own status, whose echo needs no answer. */
function inputsOf({ metadata, spec, operation, status }: Application): unknown[] {
  const { uid, annotations, finalizers, deletionTimestamp } = metadata;
  return [
    uid,
    annotations,
    finalizers,
    deletionTimestamp,
    spec,
    operation,
    status?.operationState?.phase === 'Terminating',
    !status?.sync,
  ];
}

function isAwaited({ metadata, operation }: Application): boolean {
  return (
    metadata.annotations?.[ANNOTATIONS.refresh] !== undefined || (!!operation && !operation.initiatedBy?.automated)
  );
}
