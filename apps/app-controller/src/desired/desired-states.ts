import { Injectable } from '@nestjs/common';
import { jsonEqual } from '@windlass/manifest';
import { isAutomated, sourcesOf, type Application } from '@windlass/model';
import type { Scope } from '../admission/admission.ts';
import type { ApiCatalog } from '../clusters/api-catalog.ts';
import { isOutage } from '../outage.ts';
import { Params } from '../params.ts';
import type { AppKey } from '../queue/app-key.ts';
import { deeperOf, reaches, type Depth } from '../queue/depth.ts';
import { Heads } from './heads.ts';
import { nextPeriodMs, nextRestMs, periodsOf } from './period.ts';
import { Renderer, type Rendered } from './renderer.ts';

/** Even an unchanged commit is put to repo-server this often, which expires what it cannot trace to its inputs. */
const RECHECK_MS = 3_600_000;
const LONGEST_RETRY_MS = 30_000;

type Desired =
  | { readonly is: 'rendered'; readonly rendered: Rendered }
  | { readonly is: 'failed'; readonly error: unknown }
  /** The repository has been out of reach only briefly, and there is nothing older to go by. */
  | { readonly is: 'postponed' };

export interface Look {
  readonly desired: Desired;
  /** Whether the repositories were consulted. */
  readonly looked: boolean;
}

interface Need {
  readonly depth: Depth;
  readonly isStale: boolean;
  /** Revisions that were looked up before this will not do. */
  readonly since?: number;
}

interface Memory {
  desired?: Desired;
  /** The last success, which a later failure does not erase. */
  rendered?: Rendered;
  signature?: string;
  renderedAt: number;
  hardAt: number;
  dueAt: number;
  restsUntil?: number;
  /** The settings that `dueAt` follows from. */
  periods?: string;
  failingSince?: number;
  isRendering?: boolean;
}

/** What each application's sources say now, rendered again only when there is a reason to. */
@Injectable()
export class DesiredStates {
  readonly #memories = new Map<AppKey, Memory>();
  readonly #sourcesSeenAt = new Map<AppKey, number>();

  constructor(
    private readonly heads: Heads,
    private readonly renderer: Renderer,
    private readonly params: Params,
  ) {}

  /** Any lookup that begins after this is new enough for them, so a thousand new applications share a few. */
  sawNewSources(key: AppKey): void {
    this.#sourcesSeenAt.set(key, performance.now());
  }

  /** Only the application's own reconciliation may call this. */
  async update(scope: Scope, apis: ApiCatalog, asked: Depth): Promise<Look> {
    const memory = this.#memories.get(scope.key) ?? { renderedAt: 0, hardAt: Date.now(), dueAt: 0 };
    this.#memories.set(scope.key, memory);
    const isForced = reaches(asked, 'fresh') || hasNewSources(scope.app);
    try {
      const supplied = suppliedManifestsOf(scope.app);
      const signature = this.renderer.signatureOf(scope, sourcesOf(scope.app.spec), apis) + (supplied?.join() ?? '');
      const isStale = signature !== memory.signature || (memory.rendered?.apis ?? apis) !== apis;
      const depth = deeperOf(isForced ? deeperOf(asked, 'fresh') : asked, dueDepth(memory, scope, isStale));
      if (depth === 'live' && memory.desired) return { desired: memory.desired, looked: false };

      memory.signature = signature;
      memory.periods = periodsOf(scope.settings);
      memory.isRendering = true;
      if (depth === 'hard') memory.hardAt = Date.now();
      memory.rendered = supplied
        ? this.renderer.supplied(scope, sourcesOf(scope.app.spec), supplied)
        : await this.#render(scope, apis, memory, { depth, isStale, since: this.#lookupDueSince(scope, asked, depth) });
      memory.desired = { is: 'rendered', rendered: memory.rendered };
      memory.failingSince = undefined;
      memory.dueAt = Math.min(Date.now() + nextPeriodMs(scope.settings), hardDueAt(memory, scope));
      memory.restsUntil = Math.min(Date.now() + nextRestMs(scope.settings), hardDueAt(memory, scope));
    } catch (error) {
      memory.desired = this.#afterFailure(error, scope, memory, isForced);
    } finally {
      memory.isRendering = false;
    }
    return { desired: memory.desired, looked: true };
  }

  /** The result in use, unless a newer one is on its way. */
  settled(key: AppKey): Rendered | undefined {
    const { desired, isRendering, failingSince } = this.#memories.get(key) ?? {};
    return desired?.is === 'rendered' && !isRendering && !failingSince ? desired.rendered : undefined;
  }

  /** Whether the status names an older commit than polling has found, or has not been worked out yet. */
  isBehind(key: AppKey): boolean {
    const rendered = this.settled(key);
    return (
      !this.#memories.has(key) || (!!rendered?.key && this.heads.differFrom(key, rendered.sources, rendered.revisions))
    );
  }

  /** When to look next. `isContent`: the last look found nothing to do and nothing to report. */
  dueAt(key: AppKey, isContent: boolean): number {
    const { dueAt = Infinity, restsUntil = dueAt } = this.#memories.get(key) ?? {};
    return isContent && this.settled(key) && !this.isBehind(key) ? restsUntil : dueAt;
  }

  forget(key: AppKey): void {
    this.#memories.delete(key);
    this.#sourcesSeenAt.delete(key);
    this.heads.forget(key);
  }

  #lookupDueSince({ key }: Scope, asked: Depth, depth: Depth): number | undefined {
    const seenAt = this.#sourcesSeenAt.get(key);
    this.#sourcesSeenAt.delete(key);
    if (!reaches(depth, 'fresh')) return undefined;
    return (depth === 'fresh' && !reaches(asked, 'fresh') ? seenAt : undefined) ?? performance.now();
  }

  async #render(scope: Scope, apis: ApiCatalog, memory: Memory, { depth, isStale, since }: Need): Promise<Rendered> {
    const sources = sourcesOf(scope.app.spec);
    const revisions = await this.heads.of(scope, sources, since);
    const held = memory.rendered;
    const isRecent = !isStale && !memory.failingSince && Date.now() - memory.renderedAt < RECHECK_MS;
    if (held && depth === 'known' && isRecent && jsonEqual(held.revisions, revisions)) return held;
    const rendered = await this.renderer.render({ scope, apis, sources, revisions, held, uncached: depth === 'hard' });
    memory.renderedAt = Date.now();
    return rendered;
  }

  /** A passing outage is sat out with the last manifests, unless a person has asked or has been told already. */
  #afterFailure(error: unknown, { app, settings }: Scope, memory: Memory, isForced: boolean): Desired {
    const now = Date.now();
    const failingMs = now - (memory.failingSince ??= now);
    const isPassing = isOutage(error);
    const retryMs = isPassing ? Math.min(LONGEST_RETRY_MS, 1000 + failingMs / 2) : Infinity;
    memory.dueAt = now + Math.min(retryMs, nextPeriodMs(settings));
    if (!isPassing || isForced || memory.desired?.is === 'failed' || failingMs >= this.params.repoErrorGraceMs) {
      return { is: 'failed', error };
    }
    const { rendered } = memory;
    return rendered && jsonEqual(rendered.sources, sourcesOf(app.spec))
      ? { is: 'rendered', rendered }
      : { is: 'postponed' };
  }
}

function hardDueAt({ hardAt }: Memory, { settings }: Scope): number {
  return hardAt + (settings.reconciliation.hardPeriodMs || Infinity);
}

function dueDepth(memory: Memory, scope: Scope, isStale: boolean): Depth {
  const now = Date.now();
  if (now >= hardDueAt(memory, scope)) return 'hard';
  return isStale || now >= memory.dueAt || memory.periods !== periodsOf(scope.settings) ? 'known' : 'live';
}

function hasNewSources({ spec, status }: Application): boolean {
  return !jsonEqual(sourcesOf(spec), sourcesOf(status?.sync?.comparedTo));
}

/** After a sync of local manifests those are what the cluster is compared with, until the next operation. */
export function suppliedManifestsOf({ spec, status }: Application): string[] | undefined {
  const { manifests, dryRun } = status?.operationState?.operation.sync ?? {};
  return manifests?.length && !dryRun && !isAutomated(spec) ? manifests : undefined;
}
