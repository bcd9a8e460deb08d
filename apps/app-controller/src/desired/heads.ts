import { Injectable } from '@nestjs/common';
import { BusConnection } from '@windlass/bus';
import { Listeners } from '@windlass/kube';
import { jsonEqual } from '@windlass/manifest';
import { repositoryIdentity, type ApplicationSource } from '@windlass/model';
import { Log } from '@windlass/service';
import { Installation } from '@windlass/settings';
import type { Scope } from '../admission/admission.ts';
import type { AppKey } from '../queue/app-key.ts';
import { nextPeriodMs, periodsOf } from './period.ts';
import { PolledRepository, type Move } from './polled-repository.ts';
import { pinnedCommitOf, queryOf, revisionIn, Revisions, type RevisionQuery } from './revisions.ts';

interface Following {
  readonly polled: PolledRepository;
  readonly query: RevisionQuery;
}

/** The newest revision of whatever applications follow, found by polling each repository once for all of them. */
@Injectable()
export class Heads {
  readonly moves = new Listeners<[Move]>((error) => this.log.error({ error }, 'a listener broke'));
  /** By address and credentials: a project must not learn what another's credentials can see. */
  readonly #repositories = new Map<string, PolledRepository>();
  /** By source; nothing for one that names a commit. */
  readonly #followings = new Map<AppKey, (Following | undefined)[]>();
  #periods?: string;

  constructor(
    private readonly installation: Installation,
    private readonly revisions: Revisions,
    private readonly log: Log,
    connection: BusConnection,
  ) {
    // Word of a push may have been missed meanwhile.
    connection.onConnected(() => this.#pollAll());
    installation.onChange(() => this.#followPeriods());
  }

  /** The revision of each source, which the application follows from now on; with `since`, as looked up after then. */
  async of({ key, project }: Scope, sources: readonly ApplicationSource[], since?: number): Promise<string[]> {
    const followings = sources.map((source) =>
      pinnedCommitOf(source)
        ? undefined
        : { polled: this.#polled(source, project.metadata.name), query: queryOf(source) },
    );
    this.#follow(key, followings);
    const isAnswered = ({ polled, query }: Following): boolean =>
      since === undefined ? !!polled.answerTo(query) : polled.hasFoundSince(query, since);
    const outdated = followings.filter((following) => following && !isAnswered(following));
    await Promise.all(outdated.flatMap((following) => following?.polled.poll() ?? []));
    return this.#answersOf(key, sources).map(revisionIn);
  }

  /** Whether polling has found other revisions than these. */
  differFrom(key: AppKey, sources: readonly ApplicationSource[], revisions: readonly string[]): boolean {
    return this.#answersOf(key, sources).some(
      (answer, index) => typeof answer === 'string' && answer !== revisions[index],
    );
  }

  /** The positions of the application's sources that a move concerns. */
  positionsOf(key: AppKey, { repository, query }: Move): number[] {
    return (this.#followings.get(key) ?? []).flatMap((following, index) =>
      following?.polled.repository === repository && jsonEqual(following.query, query) ? index : [],
    );
  }

  pollNow(urls: readonly string[]): void {
    const identities = new Set(urls.map(repositoryIdentity));
    for (const polled of this.#repositories.values()) {
      if (identities.has(repositoryIdentity(polled.repository.repo))) void polled.poll();
    }
  }

  forget(key: AppKey): void {
    this.#follow(key, []);
    this.#followings.delete(key);
  }

  /** A poll sets the time of the next one. */
  #followPeriods(): void {
    if (this.#repositories.size === 0) return;
    const [before, now] = [this.#periods, periodsOf(this.installation.settings)];
    this.#periods = now;
    if (before !== now) this.#pollAll();
  }

  #pollAll(): void {
    for (const polled of this.#repositories.values()) void polled.poll();
  }

  #answersOf(key: AppKey, sources: readonly ApplicationSource[]): (string | Error | undefined)[] {
    return sources.map((source, index) => {
      const following = this.#followings.get(key)?.[index];
      return following ? following.polled.answerTo(following.query) : pinnedCommitOf(source);
    });
  }

  #follow(key: AppKey, followings: (Following | undefined)[]): void {
    const before = this.#followings.get(key) ?? [];
    this.#followings.set(key, followings);
    for (const following of followings) following?.polled.follow(key, following.query);
    for (const dropped of before) {
      const isKept = (other: Following | undefined): boolean =>
        other?.polled === dropped?.polled && jsonEqual(other?.query, dropped?.query);
      if (!dropped || followings.some(isKept)) continue;
      dropped.polled.unfollow(key, dropped.query);
      if (!dropped.polled.isFollowed) this.#repositories.delete(JSON.stringify(dropped.polled.repository));
    }
  }

  #polled(source: ApplicationSource, project: string): PolledRepository {
    const repository = this.installation.repositoryFor(source, project);
    if (this.#repositories.size === 0) this.#periods = periodsOf(this.installation.settings);
    const polled =
      this.#repositories.get(JSON.stringify(repository)) ??
      new PolledRepository(repository, {
        lookUp: (...question) => this.revisions.lookUp(...question),
        nextPollMs: () => nextPeriodMs(this.installation.settings),
        onMove: (move) => this.moves.tell(move),
      });
    this.#repositories.set(JSON.stringify(repository), polled);
    return polled;
  }
}
