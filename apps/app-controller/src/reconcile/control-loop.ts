import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { EventRecorder } from '@windlass/kube';
import { NOWHERE } from '@windlass/placement';
import { Roster } from '@windlass/roster';
import { Log } from '@windlass/service';
import { Clusters } from '../clusters/clusters.ts';
import { VersionLabels } from '../clusters/version-labels.ts';
import { ProjectFinalizer } from '../deletion/project-finalizer.ts';
import { Coordinator } from '../ownership/coordinator.ts';
import { Membership } from '../ownership/membership.ts';
import { Ownership } from '../ownership/ownership.ts';
import { AppQueue } from '../queue/app-queue.ts';
import { Tended } from './tended.ts';

/** For the writes that were on their way when the guard closed. Work that takes longer is waiting on something else. */
const LAST_WRITES_MS = 1000;

/** Reconciles what this replica owns, and lets go of what it loses. */
@Injectable()
export class ControlLoop implements OnApplicationBootstrap, BeforeApplicationShutdown {
  #running?: Promise<void>;
  #lettingGo: Promise<void> = Promise.resolve();
  #chores?: AbortController;

  constructor(
    private readonly membership: Membership,
    private readonly ownership: Ownership,
    private readonly coordinator: Coordinator,
    private readonly roster: Roster,
    private readonly tended: Tended,
    private readonly queue: AppQueue,
    private readonly clusters: Clusters,
    private readonly projectFinalizer: ProjectFinalizer,
    private readonly versionLabels: VersionLabels,
    private readonly recorder: EventRecorder,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.#running = this.#run();
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.#running;
    await this.recorder.flush();
  }

  async #run(): Promise<void> {
    const stopped = new AbortController();
    this.queue.start((key, depth) => this.tended.tend(key, depth), stopped.signal);
    this.ownership.changes.add(() => this.#follow());
    for await (const tenure of this.membership.tenures()) {
      this.log.info({}, 'this replica holds its lease');
      this.coordinator.start(tenure);
      this.ownership.changes.tell();
      if (!tenure.aborted) await once(tenure, 'abort');

      this.log.info({ error: tenure.reason as unknown }, 'this replica owns nothing now');
      this.ownership.changes.tell();
      await this.#lettingGo;
    }
    stopped.abort();
  }

  #follow(): void {
    const { epoch } = this.roster.assignment;
    const quiet = Promise.race([this.tended.followOwnership(), sleep(LAST_WRITES_MS, undefined, { ref: false })]);
    this.#followChores();
    this.#lettingGo = Promise.all([this.#lettingGo, quiet]).then(() => {
      this.clusters.closeUnowned();
      this.membership.confirm(epoch);
    });
  }

  /** What concerns no cluster goes with the applications that have none, so that exactly one replica does it. */
  #followChores(): void {
    if (!this.ownership.ownsPlace({ cluster: NOWHERE, slot: 0 })) {
      this.#chores?.abort();
      this.#chores = undefined;
    } else if (!this.#chores) {
      this.#chores = new AbortController();
      this.projectFinalizer.start(this.#chores.signal);
      this.versionLabels.start(this.#chores.signal);
    }
  }
}
