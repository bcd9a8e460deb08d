import { Controller } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { Hears, repositoryPushed, type PayloadOf } from '@windlass/bus';
import { Installation } from '@windlass/settings';
import { currentSpan } from '@windlass/tracing';
import { CommitMetrics } from '../metrics/commit-metrics.ts';
import { ReconcileTraces } from '../metrics/reconcile-traces.ts';
import { parseAppKey, type AppKey } from '../queue/app-key.ts';
import { AppQueue } from '../queue/app-queue.ts';
import { ChangedPaths } from './changed-paths.ts';
import { DesiredStates } from './desired-states.ts';
import { Heads } from './heads.ts';
import { nextPeriodMs } from './period.ts';
import type { Move } from './polled-repository.ts';
import { Revisions } from './revisions.ts';

/** More applications than this are a rollout to the fleet, which must leave room for repairs and for people. */
const FEW = 10;

/**
 * Brings a commit to the applications whose files it touched. That is only a matter of who goes first: all others
 * check their inputs within a period, so a miss here costs time and nothing else.
 */
@Controller()
export class CommitRouter {
  readonly #lagging = new Set<AppKey>();
  #catchingUp?: NodeJS.Timeout;

  constructor(
    private readonly heads: Heads,
    private readonly revisions: Revisions,
    private readonly desired: DesiredStates,
    private readonly apps: ApplicationStore,
    private readonly installation: Installation,
    private readonly queue: AppQueue,
    private readonly commits: CommitMetrics,
    private readonly traces: ReconcileTraces,
  ) {
    heads.moves.add((move) => void this.#route(move));
  }

  @Hears(repositoryPushed)
  pushed({ urls }: PayloadOf<typeof repositoryPushed>): void {
    this.heads.pollNow(urls);
  }

  async #route(move: Move): Promise<void> {
    const { repository, query, from, to, apps } = move;
    const [noticedAt, cause] = [performance.now(), currentSpan()];
    // With a single application, asking what changed would cost as much as finding out.
    const worthAsking = from && to && !query.chart && apps.length > 1;
    const paths = worthAsking ? await this.revisions.changedPaths(repository, from, to) : undefined;
    const changed = paths && new ChangedPaths(paths);
    const touched = apps.filter((app) => !changed || this.#isTouched(app, move, changed));
    if (from && to) this.commits.noticed(touched, to, noticedAt);
    this.traces.follow(cause, touched);
    for (const app of touched) this.queue.wake(app, touched.length <= FEW ? 'urgent' : 'normal', 'known');
    this.#followLater(apps);
  }

  /** Once a period at most, however many commits come, since each such look ends in a write. */
  #followLater(apps: readonly AppKey[]): void {
    const delayMs = nextPeriodMs(this.installation.settings);
    if (delayMs >= 2 ** 31) return;
    for (const app of apps) this.#lagging.add(app);
    if (this.#catchingUp) return;
    this.#catchingUp = setTimeout(() => {
      for (const app of this.#lagging) if (this.desired.isBehind(app)) this.queue.wake(app, 'background', 'known');
      this.#lagging.clear();
      this.#catchingUp = undefined;
    }, delayMs).unref();
  }

  #isTouched(key: AppKey, move: Move, changed: ChangedPaths): boolean {
    const rendered = this.desired.settled(key);
    const phase = this.apps.get(parseAppKey(key))?.status?.operationState?.phase;
    // After a failed sync, any commit is a reason to try again.
    if (!rendered || phase === 'Failed' || phase === 'Error') return true;
    return this.heads.positionsOf(key, move).some((position) => {
      const reads = rendered.details[position]?.reads;
      return !reads || changed.touch(reads);
    });
  }
}
