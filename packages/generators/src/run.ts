import { setImmediate as nextTurn } from 'node:timers/promises';
import { Notation, type Parameters } from '@windlass/application-sets';
import type { Bus } from '@windlass/bus';
import type { KubeClient } from '@windlass/kube';
import { stringifyJson } from '@windlass/manifest';
import type { ApplicationSet } from '@windlass/model';
import type { Installation } from '@windlass/settings';
import { InvalidGenerator } from './failures.ts';
import type { Exchange } from './http/exchange.ts';
import { Interests } from './interests.ts';
import type { GeneratorSettings } from './settings.ts';

const LONGEST_TURN_MS = 10;

/** What generators read from. */
export interface Surroundings {
  kube: KubeClient;
  bus: Pick<Bus, 'request'>;
  installation: Pick<Installation, 'namespace' | 'project' | 'repositoryFor' | 'projectAccess' | 'trust' | 'gpgKeys'>;
  settings: GeneratorSettings;
}

export interface RunOptions {
  signal: AbortSignal;
  interests?: Interests;
  /** Asks code hosts for whole answers, instead of whether the last ones still hold. */
  uncached?: boolean;
  /** Gives what a Git generator of that project reads in place of its revision, if anything; or refuses it, by throwing. */
  resolve?: (generator: { repoURL: string; revision: string }, project: string) => string | undefined;
  onExchange?: (exchange: Exchange) => void;
}

/** One generation of one set. */
export class Run {
  readonly notation: Notation;
  readonly interests: Interests;
  readonly #answers = new Map<string, Promise<unknown>>();
  #turnStarted = performance.now();

  constructor(
    readonly set: ApplicationSet,
    readonly surroundings: Surroundings,
    readonly options: RunOptions,
  ) {
    this.notation = new Notation(set.spec);
    this.interests = options.interests ?? new Interests();
  }

  /** A matrix runs its second generator for each result of the first. Equal questions are asked once. */
  once<T>(question: unknown[], ask: () => Promise<T>): Promise<T> {
    const key = stringifyJson(question);
    const answer = this.#answers.get(key) ?? ask();
    this.#answers.set(key, answer);
    return answer as Promise<T>;
  }

  /** Maps in short turns, since thousands of templates in a row would hold up the lease and the probes. */
  async map<Item, Result>(items: readonly Item[], work: (item: Item) => Result | Promise<Result>): Promise<Result[]> {
    const results: Result[] = [];
    for (const item of items) {
      if (performance.now() - this.#turnStarted > LONGEST_TURN_MS) {
        await nextTurn(undefined, { signal: this.options.signal });
        this.#turnStarted = performance.now();
      }
      results.push(await work(item));
    }
    return results;
  }

  checkCount(count: number): void {
    const { maxApplications } = this.surroundings.settings;
    if (count <= maxApplications) return;
    throw new InvalidGenerator(`the results exceed the limit of ${maxApplications} (windlass.appset.max.applications)`);
  }

  /** `requeueAfterSeconds` replaces the usual interval, and 0 means never. */
  poll({ requeueAfterSeconds }: { requeueAfterSeconds?: number }, usualMs: number): void {
    this.interests.pollEvery(requeueAfterSeconds === undefined ? usualMs : requeueAfterSeconds * 1000);
  }
}

/** Where one generator runs. */
export interface Scope {
  run: Run;
  /** The parameters of the generators before it, in the matrices that it is part of. */
  inherited?: Parameters;
}
