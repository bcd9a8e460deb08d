import { messageOf, type Repository } from '@windlass/model';
import { traced } from '@windlass/tracing';
import type { AppKey } from '../queue/app-key.ts';
import { coalesced } from '../queue/coalesced.ts';
import type { RevisionQuery } from './revisions.ts';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

type Answer = string | Error;

/** A query has a new answer. `from` and `to` are absent where it had, or now has, an error. */
export interface Move {
  readonly repository: Repository;
  readonly query: RevisionQuery;
  readonly from?: string;
  readonly to?: string;
  readonly apps: AppKey[];
}

interface Followed {
  readonly query: RevisionQuery;
  readonly apps: Set<AppKey>;
  answer?: Answer;
  /** When the lookup that gave the answer began, by `performance.now()`. */
  askedAt?: number;
}

export interface PollOptions {
  readonly lookUp: (repository: Repository, queries: RevisionQuery[]) => Promise<Answer[]>;
  /** The time until the next poll; Infinity for none. */
  readonly nextPollMs: () => number;
  readonly onMove: (move: Move) => void;
}

/**
 * The revisions that applications follow in one repository. One lookup serves them all, and lookups never overlap,
 * so an older answer cannot replace a newer one.
 */
export class PolledRepository {
  readonly #followed = new Map<string, Followed>();
  #timer?: NodeJS.Timeout;
  #failures = 0;

  /** Resolves once a lookup that started after the call has ended. It never rejects: errors become answers. */
  readonly poll = coalesced(() => traced({ name: 'poll repository' }, () => this.#poll()));

  constructor(
    readonly repository: Repository,
    private readonly options: PollOptions,
  ) {}

  get isFollowed(): boolean {
    return this.#followed.size > 0;
  }

  follow(app: AppKey, query: RevisionQuery): void {
    const followed = this.#followed.get(JSON.stringify(query)) ?? { query, apps: new Set() };
    this.#followed.set(JSON.stringify(query), followed);
    followed.apps.add(app);
  }

  unfollow(app: AppKey, query: RevisionQuery): void {
    const followed = this.#followed.get(JSON.stringify(query));
    if (followed?.apps.delete(app) && followed.apps.size === 0) this.#followed.delete(JSON.stringify(query));
    if (!this.isFollowed) clearTimeout(this.#timer);
  }

  answerTo(query: RevisionQuery): Answer | undefined {
    return this.#followed.get(JSON.stringify(query))?.answer;
  }

  /** Whether a lookup that began after that time has found the revision. */
  hasFoundSince(query: RevisionQuery, time: number): boolean {
    const { answer, askedAt = -Infinity } = this.#followed.get(JSON.stringify(query)) ?? {};
    return typeof answer === 'string' && askedAt > time;
  }

  async #poll(): Promise<void> {
    const askedAt = performance.now();
    const asked = [...this.#followed.values()];
    if (asked.length === 0) return;
    let answers: Answer[];
    try {
      answers = await this.options.lookUp(
        this.repository,
        asked.map(({ query }) => query),
      );
      this.#failures = 0;
    } catch (error) {
      answers = asked.map(() => (error instanceof Error ? error : new Error(String(error))));
      this.#failures++;
    }
    asked.forEach((followed, index) => this.#record(followed, answers[index], askedAt));
    this.#schedule();
  }

  #record(followed: Followed, answer: Answer | undefined, askedAt: number): void {
    const before = followed.answer;
    Object.assign(followed, { answer, askedAt });
    if (before === undefined || messageOf(before) === messageOf(answer)) return;
    const [from, to] = [before, answer].map((value) => (typeof value === 'string' ? value : undefined));
    this.options.onMove({ repository: this.repository, query: followed.query, from, to, apps: [...followed.apps] });
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const retryMs = this.#failures > 0 ? Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures) : Infinity;
    const delayMs = Math.min(this.options.nextPollMs(), retryMs * (0.75 + Math.random() / 2));
    if (this.isFollowed && delayMs < 2 ** 31) this.#timer = setTimeout(() => void this.poll(), delayMs);
  }
}
