import { Injectable } from '@nestjs/common';
import type { OperationState } from '@windlass/model';
import { Log } from '@windlass/service';
import { isOutage } from '../outage.ts';
import type { AppKey } from '../queue/app-key.ts';
import type { ClusterWriter } from './cluster-writer.ts';
import { eachHeldHook } from './held-hooks.ts';

/** With the queue's back-off, about ten minutes. */
const MOST_TRIES = 18;

interface Sync {
  readonly writer: ClusterWriter;
  readonly state: OperationState;
  tries: number;
}

/** An Application without a finalizer can vanish in mid-sync. Its hooks would keep ours, and could never be deleted. */
@Injectable()
export class AbandonedHooks {
  readonly #syncs = new Map<AppKey, Sync>();

  constructor(private readonly log: Log) {}

  remember(writer: ClusterWriter, state: OperationState): void {
    this.#syncs.set(writer.scope.key, { writer, state, tries: 0 });
  }

  forget(key: AppKey): void {
    this.#syncs.delete(key);
  }

  /** For an application that is gone. The hooks run on, like all its objects. It throws if it should be called again. */
  async release(key: AppKey): Promise<void> {
    const sync = this.#syncs.get(key);
    if (!sync) return;
    try {
      await eachHeldHook(sync.writer, sync.state, (hook) => sync.writer.release(hook));
    } catch (error) {
      if (isOutage(error) && ++sync.tries < MOST_TRIES) throw error;
      this.log.warn({ app: key, error }, 'cannot take the finalizer off the hooks of a deleted application');
    }
  }
}
