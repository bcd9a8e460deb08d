import { DiskFull } from '../failures.ts';
import type { Limits } from '../limits.ts';

/** Something on disk that can be fetched again. */
export interface Shelved {
  readonly bytes: number;
  /** It is broken, and the next user gets a new one. */
  readonly isSpoilt: boolean;
  discard(): Promise<void>;
}

interface Place {
  item: Shelved;
  usedAt: number;
  isReplaced?: boolean;
}

/** Longer than any request lives, so whatever has rested this long is not in use. */
const IN_USE_MS = 5 * 60_000;
const FORGOTTEN_MS = 24 * 3_600_000;

/** Keeps mirrors and unpacked archives within the disk limit. */
export class Shelf {
  /** Least recently used first. */
  private readonly items = new Map<string, Place>();
  private replacements = 0;

  constructor(private readonly limits: Limits) {}

  find<T extends Shelved>(key: string, type: abstract new (...args: never[]) => T): T | undefined {
    const item = this.items.get(key)?.item;
    if (!(item instanceof type) || item.isSpoilt) return undefined;
    this.items.delete(key);
    this.items.set(key, { item, usedAt: Date.now() });
    return item;
  }

  put<T extends Shelved>(key: string, item: T): T {
    // What is replaced may still be read, so it waits for `tidy` under a key that nobody asks for.
    const replaced = this.items.get(key);
    if (replaced) this.items.set(`replaced ${++this.replacements}`, { ...replaced, isReplaced: true });
    this.items.delete(key);
    this.items.set(key, { item, usedAt: Date.now() });
    return item;
  }

  /** To be called before something new is fetched. What is in use cannot go, so it may leave no room. */
  async makeRoom(): Promise<void> {
    const isFull = (): boolean => this.bytes > this.limits.of('diskBytes');
    if (isFull()) await this.tidy();
    if (isFull()) throw new DiskFull(this.limits.exceeded('diskBytes', 'what repo-server has in use on disk').message);
  }

  async tidy(now = Date.now()): Promise<void> {
    let total = this.bytes;
    await this.discard(({ item, usedAt, isReplaced }) => {
      const isUnwanted = isReplaced || item.isSpoilt || total > this.limits.of('diskBytes');
      if (now - usedAt < (isUnwanted ? IN_USE_MS : FORGOTTEN_MS)) return false;
      total -= item.bytes;
      return true;
    });
  }

  clear(): Promise<void> {
    return this.discard(() => true);
  }

  private get bytes(): number {
    return [...this.items.values()].reduce((sum, { item }) => sum + item.bytes, 0);
  }

  private async discard(shouldGo: (place: Place) => boolean): Promise<void> {
    const going = [...this.items].filter(([, place]) => shouldGo(place));
    for (const [key] of going) this.items.delete(key);
    await Promise.allSettled(going.map(([, { item }]) => item.discard()));
  }
}
