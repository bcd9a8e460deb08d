import type { Failure } from '@windlass/model';
import { LimitExceeded, SingleFlight } from '@windlass/sources';
import { LRUCache } from 'lru-cache';
import { RenderFailed } from './failures.ts';

const MEMORY_BYTES = 16e6;
const FAILURES_BEFORE_PAUSE = 3;
const PAUSE_MS = 60 * 60_000;

/** Where replicas share their results. It may lose anything at any time. */
export interface SharedCache {
  get(key: string): Promise<Buffer | undefined>;
  set(key: string, value: Buffer, lifetimeMs: number): Promise<unknown>;
  /** Does `work` once no other replica does any under this key. */
  inTurn?<T>(key: string, work: () => Promise<T>): Promise<T>;
}

/** Each object as JSON text. */
type Manifests = string[];

export interface Lookup {
  key: string;
  uncached: boolean;
  render: () => Promise<Manifests>;
  onHit: () => void;
}

/** Results by key. A key is rendered once however many ask any replica for it, and not at all while it keeps failing. */
export class RenderCache {
  private readonly flights = new SingleFlight<Manifests>();
  private readonly memory: LRUCache<string, Buffer>;
  private readonly failures = new LRUCache<string, { count: number; message: string }>({ max: 1000, ttl: PAUSE_MS });

  constructor(
    private readonly shared: SharedCache | undefined,
    private readonly lifetimeMs: number,
  ) {
    this.memory = new LRUCache({ maxSize: MEMORY_BYTES, sizeCalculation: ({ length }) => length + 1, ttl: lifetimeMs });
  }

  async manifestsOf({ key, uncached, render, onHit }: Lookup): Promise<Manifests> {
    if (uncached) return this.renderAnew(key, render);
    const keptOr = async (otherwise: Lookup['render']): Promise<Manifests> => {
      // The shared cache comes first: another replica may have replaced the result on a hard refresh.
      const kept = (await this.shared?.get(key)) ?? this.memory.get(key);
      if (!kept) return otherwise();
      onHit();
      return kept.toString().split('\n').filter(Boolean);
    };
    const renderHere = (): Promise<Manifests> => this.renderUnlessPaused(key, render);
    // Whoever had the turn before has most likely left the result.
    const renderInTurn = (): Promise<Manifests> => this.shared?.inTurn?.(key, () => keptOr(renderHere)) ?? renderHere();
    return this.flights.run(key, () => keptOr(renderInTurn));
  }

  /**
   * When any replica was last told to download something again, which is now if `isNow`. One that kept its older copy
   * would take the application back to it.
   */
  async lastHardRefresh(download: string[], isNow = false): Promise<number> {
    const key = `refreshed/${download.join(' ')}`;
    if (!isNow) return Number((await this.shared?.get(key))?.toString() ?? 0);
    const now = Date.now();
    await this.shared?.set(key, Buffer.from(String(now)), this.lifetimeMs);
    return now;
  }

  private async renderAnew(key: string, render: Lookup['render']): Promise<Manifests> {
    this.failures.delete(key);
    const manifests = await render();
    await this.keep(key, manifests);
    return manifests;
  }

  private async renderUnlessPaused(key: string, render: Lookup['render']): Promise<Manifests> {
    const { count = 0, message = '' } = this.failures.get(key) ?? {};
    if (count >= FAILURES_BEFORE_PAUSE) throw new RenderFailed(`Manifest generation error (cached): ${message}`);
    try {
      const manifests = await render();
      this.failures.delete(key);
      await this.keep(key, manifests);
      return manifests;
    } catch (error) {
      if (isLasting(error)) this.failures.set(key, { count: count + 1, message: error.message });
      throw error;
    }
  }

  private async keep(key: string, manifests: Manifests): Promise<void> {
    const entry = Buffer.from(manifests.join('\n'));
    this.memory.set(key, entry);
    await this.shared?.set(key, entry, this.lifetimeMs);
  }
}

/** The fault is in the inputs, not with a host that may be back in a moment. */
function isLasting(error: unknown): error is Failure {
  return error instanceof RenderFailed || error instanceof LimitExceeded;
}
