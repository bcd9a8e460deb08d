import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Controller } from '@nestjs/common';
import { ApplicationStore, type ApplicationRef } from '@windlass/applications';
import { awaitResourceTree, Handles, type InputOf, type OutputOf } from '@windlass/bus';
import { keyOf, type ObjectRef } from '@windlass/manifest';
import type { Application } from '@windlass/model';
import { Runtime } from '@windlass/service';
import { Admission } from '../admission/admission.ts';
import { Clusters } from '../clusters/clusters.ts';
import { Trees } from '../compare/tree.ts';
import { Inspector, managedRefs, type Inspected } from '../queries/inspector.ts';
import { MOST_CHANNELS } from './channels.ts';

const LONGEST_WAIT_MS = 10_000;

/** Changes come in bursts, and each reader gets one tree for all that fall within this time. */
const BURST_MS = 200;

/** Tells a reader when an application's tree has changed. Nothing is kept between requests, so any owner can go on. */
@Controller()
export class TreeChanges {
  constructor(
    private readonly apps: ApplicationStore,
    private readonly admission: Admission,
    private readonly clusters: Clusters,
    private readonly inspector: Inspector,
    private readonly trees: Trees,
    private readonly runtime: Runtime,
  ) {}

  @Handles(awaitResourceTree, { concurrency: MOST_CHANNELS })
  async next({ app, known }: InputOf<typeof awaitResourceTree>): Promise<OutputOf<typeof awaitResourceTree>> {
    const current = await this.inspector.current(app);
    const inspected = await this.inspector.inspect(this.admission.locate(current));
    const touched = new AbortController();
    const stops = this.#listen(inspected, () => touched.abort());
    try {
      const first = await this.#look(current, known);
      if (first.tree) return first;
      const signal = AbortSignal.any([touched.signal, this.runtime.signal]);
      await sleep(LONGEST_WAIT_MS, undefined, { signal }).catch(() => undefined);
    } finally {
      for (const stop of stops) stop();
    }
    await sleep(BURST_MS);
    return { digest: known ?? '' };
  }

  async #look(app: Application, known: string | undefined): Promise<OutputOf<typeof awaitResourceTree>> {
    const tree = await this.inspector.tree(app);
    const digest = createHash('sha256').update(JSON.stringify(tree)).digest('base64');
    return digest === known ? { digest } : { digest, tree };
  }

  /** It may call back for a change that turns out not to matter. */
  #listen(inspected: Inspected, onTouch: () => void): (() => void)[] {
    const { scope, view } = inspected;
    const managed = managedRefs(inspected);
    const roots = [...managed, ...this.trees.orphansOf(scope, view, managed).map(({ ref }) => ref)];
    const keys = new Set([...managed.map(keyOf), ...this.trees.entriesOf(scope, view, roots).map(({ key }) => key)]);
    const concerns = (ref: ObjectRef): boolean => {
      if (keys.has(keyOf(ref))) return true;
      const entry = view.index.get(keyOf(ref));
      if (!entry) return false;
      const parents = [...view.index.ancestorsOf(entry), ...view.index.claimantsOf(entry)];
      const mayBeOrphan = !!scope.project.spec.orphanedResources && ref.namespace === scope.destination.namespace;
      return (
        entry.owner?.instanceName === scope.instanceName || mayBeOrphan || parents.some(({ key }) => keys.has(key))
      );
    };
    const isOurs = ({ namespace, name }: ApplicationRef): boolean =>
      name === scope.app.metadata.name && namespace === scope.app.metadata.namespace;
    return [
      this.clusters.events.add((cluster, ref) => {
        if (cluster === view.cluster && concerns(ref)) onTouch();
      }),
      this.apps.onChange((_, previous) => {
        if (previous && isOurs(previous.metadata)) onTouch();
      }),
    ];
  }
}
