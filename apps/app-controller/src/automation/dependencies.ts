import { Injectable } from '@nestjs/common';
import { ApplicationStore, followDependencies } from '@windlass/applications';
import { deletionWaitOf, dependencyProblemOf, obstaclesAmong, qualified, reachFrom } from '@windlass/delivery';
import { unreadinessOf, waitingNotice, type Dependency, type DependencyGraph, type Obstacle } from '@windlass/delivery';
import { jsonEqual } from '@windlass/manifest';
import { ANNOTATIONS, revisionsOf, type Application } from '@windlass/model';
import { Installation } from '@windlass/settings';
import pMap from 'p-map';
import { Followers } from '../clusters/followers.ts';
import { appKeyOf, type AppKey } from '../queue/app-key.ts';
import { AppQueue } from '../queue/app-queue.ts';
import type { Finding } from '../status/conditions.ts';
import { NewestCommits } from './newest-commits.ts';

const LOOKUPS_AT_ONCE = 10;
/** Events end a wait. This covers a repository that was out of reach. */
const LOOK_AGAIN_MS = 30_000;

export interface Wait {
  readonly condition: Finding;
  readonly until: number;
}

/** Has applications wait for each other. Another replica may own the other, so only what is stored of it counts. */
@Injectable()
export class Dependencies {
  readonly #graph: DependencyGraph;
  /** By the key of the application that they wait for. */
  readonly #waiting = new Followers();

  constructor(
    apps: ApplicationStore,
    installation: Installation,
    private readonly commits: NewestCommits,
    private readonly queue: AppQueue,
  ) {
    this.#graph = followDependencies(apps, installation, (versions) => this.#rewired(versions));
    apps.onChange((current, previous) => this.#changed(current, previous));
  }

  errorsOf(app: Application): Finding[] {
    const message = dependencyProblemOf(app, this.#graph);
    return message ? [{ type: 'DependencyError', message }] : [];
  }

  /** Nothing if an automated sync may start. It may look up revisions, so ask only for a sync that is otherwise due. */
  async beforeSync(app: Application): Promise<Wait | undefined> {
    if (!this.#graph.declarationOf(app.metadata)) return undefined;
    const key = appKeyOf(app);
    const dependencies = this.#graph.dependenciesOf(app);
    // Before the lookups, so that a change in the meantime is not missed.
    this.#waiting.follow(key, 'sync', dependencies.map(qualified));
    const [error] = this.errorsOf(app);
    if (error) return { condition: error, until: Infinity };
    const obstacles = await this.#obstaclesAmong(app, dependencies);
    if (obstacles.length > 0) return { condition: waitingNotice(app, obstacles), until: Date.now() + LOOK_AGAIN_MS };
    this.forget(key);
    return undefined;
  }

  beforeDeletion(app: Application): Wait | undefined {
    const wait = deletionWaitOf(app, this.#graph, Date.now());
    this.#waiting.follow(appKeyOf(app), 'deletion', wait?.awaited.map(appKeyOf) ?? []);
    return wait && { condition: wait.notice, until: wait.until ?? Date.now() + LOOK_AGAIN_MS };
  }

  forget(key: AppKey): void {
    this.#waiting.forget(key);
  }

  async #obstaclesAmong(app: Application, dependencies: readonly Dependency[]): Promise<Obstacle[]> {
    const unready = obstaclesAmong(dependencies);
    if (unready.length > 0) return unready;
    const lagOf = async (dependency: Dependency): Promise<Obstacle[]> => {
      const state = dependency.app && (await this.commits.lagOf(dependency.app));
      return state ? [{ ...dependency, state }] : [];
    };
    const lagging = (await pMap(dependencies, lagOf, { concurrency: LOOKUPS_AT_ONCE })).flat();
    return lagging.length > 0 ? lagging : obstaclesAmong(this.#graph.dependenciesOf(app));
  }

  /** All that lead to the application, since a cycle may have been closed or broken. */
  #rewired(versions: Application[]): void {
    const affected = versions.flatMap((app) => [...reachFrom(app, (each) => this.#graph.dependentsOf(each)).keys()]);
    for (const key of affected) this.queue.wake(key, 'normal');
  }

  #changed(current: Application | undefined, previous: Application | undefined): void {
    const app = current ?? previous;
    const waiting = app && this.#waiting.of(appKeyOf(app));
    if (!waiting?.size || jsonEqual(awaitedFactsOf(current), awaitedFactsOf(previous))) return;
    for (const key of [...waiting]) this.queue.wake(key, 'normal');
  }
}

function awaitedFactsOf(app: Application | undefined): unknown[] {
  const { annotations = {}, finalizers } = app?.metadata ?? {};
  const asked = [annotations[ANNOTATIONS.refresh], annotations[ANNOTATIONS.dependsOn]];
  return [unreadinessOf(app), revisionsOf(app?.status?.sync), asked, finalizers];
}
