import { Injectable } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { keyOf } from '@windlass/manifest';
import { fromInstanceName, type Application } from '@windlass/model';
import { Installation } from '@windlass/settings';
import { Ownership } from '../ownership/ownership.ts';
import { appKeyOf, type AppKey } from '../queue/app-key.ts';
import { AppQueue } from '../queue/app-queue.ts';
import type { ClusterView } from './cluster-view.ts';
import type { LiveIndex } from './live-index.ts';

const CHOSEN = 50;

/**
 * A first look at each of thousands of applications takes minutes. Those whose objects changed while nobody watched go
 * first. It is only a matter of order: all have their look.
 */
@Injectable()
export class HeadStart {
  constructor(
    private readonly apps: ApplicationStore,
    private readonly installation: Installation,
    private readonly ownership: Ownership,
    private readonly queue: AppQueue,
  ) {}

  give({ cluster, index }: Pick<ClusterView, 'cluster' | 'index'>): void {
    const here = this.apps
      .list()
      .filter((app) => this.installation.findCluster(app.spec.destination) === cluster && this.ownership.owns(app));
    for (const app of lastChangedFirst(here, index).slice(0, CHOSEN)) this.queue.wake(appKeyOf(app), 'urgent');
  }

  appNamed(instanceName: string): AppKey[] {
    const app = this.apps.get(fromInstanceName(instanceName, this.installation.namespace));
    return app && this.ownership.owns(app) ? [appKeyOf(app)] : [];
  }
}

/** By the newest of the objects that each had in sync. One that has vanished counts as the newest of all. */
export function lastChangedFirst(apps: readonly Application[], index: Pick<LiveIndex, 'get'>): Application[] {
  const lastChangeOf = ({ status }: Application): number =>
    (status?.resources ?? [])
      .filter((resource) => resource.status === 'Synced')
      .reduce((newest, { group = '', kind = '', namespace = '', name = '' }) => {
        const entry = index.get(keyOf({ group, kind, namespace, name }));
        return Math.max(newest, entry ? Number(entry.resourceVersion) || 0 : Number.MAX_SAFE_INTEGER);
      }, 0);
  return apps
    .map((app) => ({ app, lastChange: lastChangeOf(app) }))
    .filter(({ lastChange }) => lastChange > 0)
    .sort((a, b) => b.lastChange - a.lastChange)
    .map(({ app }) => app);
}
