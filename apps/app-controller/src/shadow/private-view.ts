import { KubeClient } from '@windlass/kube';
import { ClusterView, type ViewOptions } from '../clusters/cluster-view.ts';
import { ClusterLoading, LiveStateUnknown } from '../clusters/failures.ts';
import type { AppKey } from '../queue/app-key.ts';
import { readOnly, refuseWrite } from './read-only.ts';

/** A read-only view of a cluster that no control loop shares, for work that waits where the loop would be woken. */
export class PrivateView {
  readonly #view: ClusterView;
  readonly #waiting = new Map<AppKey, () => void>();

  constructor(options: Pick<ViewOptions, 'cluster' | 'settings' | 'jq' | 'onTrouble'>) {
    this.#view = new ClusterView({
      ...options,
      client: readOnly(KubeClient.forCluster(options.cluster)),
      assertMayWrite: refuseWrite,
      wake: (key) => this.#waiting.get(key)?.(),
      appNamed: () => [],
      onLoaded: () => undefined,
      onEvent: () => undefined,
    });
  }

  /** Repeats `work` for as long as it finds the view still loading. */
  async whenLoaded<Result>(key: AppKey, work: (view: ClusterView) => Promise<Result>): Promise<Result> {
    while (!this.#view.isClosed) {
      const woken = new Promise<void>((resolve) => this.#waiting.set(key, resolve));
      try {
        return await work(this.#view);
      } catch (error) {
        if (!(error instanceof ClusterLoading)) throw error;
        await woken;
      }
    }
    throw new LiveStateUnknown('the watch of the cluster has ended');
  }

  close(): void {
    this.#view.close();
  }
}
