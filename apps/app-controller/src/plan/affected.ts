import { Injectable } from '@nestjs/common';
import { ApplicationStore, type ApplicationRef } from '@windlass/applications';
import type { findAffected, InputOf } from '@windlass/bus';
import { jsonEqual } from '@windlass/manifest';
import { sourcesOf, type Application, type ApplicationSource, type Merge } from '@windlass/model';
import { follows } from '@windlass/plan';
import { Installation } from '@windlass/settings';
import pMap from 'p-map';
import { Admission, NotAdmitted } from '../admission/admission.ts';
import { Clusters } from '../clusters/clusters.ts';
import { ChangedPaths } from '../desired/changed-paths.ts';
import { DesiredStates } from '../desired/desired-states.ts';
import { Renderer } from '../desired/renderer.ts';
import { RevisionNotResolved, Revisions } from '../desired/revisions.ts';
import { isRefusal } from '../outage.ts';
import { appKeyOf } from '../queue/app-key.ts';
import { MergeRevisions } from './merge-revisions.ts';

const TRACES_AT_ONCE = 16;
/** Which files a source reads does not depend on its cluster, so one that is out of reach need not stop a plan. */
const NO_APIS = { kubeVersion: '1.0.0', apiVersions: [] };

interface Search {
  readonly merge: Merge;
  readonly changed?: ChangedPaths;
  /** By commit: what the branch has gained since a render of that commit. */
  readonly gained: Map<string, Promise<ChangedPaths | undefined>>;
}

/** Finds the applications that a merge concerns, and renders none. */
@Injectable()
export class Affected {
  constructor(
    private readonly apps: ApplicationStore,
    private readonly admission: Admission,
    private readonly clusters: Clusters,
    private readonly desired: DesiredStates,
    private readonly revisions: Revisions,
    private readonly mergeRevisions: MergeRevisions,
    private readonly renderer: Renderer,
    private readonly installation: Installation,
  ) {}

  async among({ merge, paths, apps }: InputOf<typeof findAffected>, signal: AbortSignal): Promise<ApplicationRef[]> {
    const search: Search = { merge, changed: paths && new ChangedPaths(paths), gained: new Map() };
    const isAffected = async (ref: ApplicationRef): Promise<boolean> => {
      const app = this.apps.get(ref) ?? (await this.apps.read(ref));
      return !!app && !(await this.#isSpared(app, search)) && (await this.#inputsDiffer(app, merge));
    };
    const verdicts = await pMap(apps, isAffected, { concurrency: TRACES_AT_ONCE, signal });
    return apps.filter((_, index) => verdicts[index]);
  }

  /** From memory: its last render read nothing that the merge changes, and would read the same files today. */
  async #isSpared(app: Application, search: Search): Promise<boolean> {
    const held = this.desired.settled(appKeyOf(app));
    if (!held || !search.changed || !jsonEqual(held.sources, sourcesOf(app.spec))) return false;
    for (const [index, source] of held.sources.entries()) {
      if (!follows(source, search.merge)) continue;
      const [reads, revision] = [held.details[index]?.reads, held.revisions[index]];
      if (!reads || !revision || search.changed.touch(reads)) return false;
      if ((await this.#gainedSince(revision, source, app, search))?.touch(reads) ?? true) return false;
    }
    return true;
  }

  #gainedSince(
    revision: string,
    source: ApplicationSource,
    { spec }: Application,
    { merge, gained }: Search,
  ): Promise<ChangedPaths | undefined> {
    const ask = async (): Promise<ChangedPaths | undefined> => {
      if (revision === merge.base) return new ChangedPaths([]);
      const repository = this.installation.repositoryFor(source, spec.project || 'default');
      const paths = await this.revisions.changedPaths(repository, revision, merge.base);
      return paths && new ChangedPaths(paths);
    };
    const answer = gained.get(revision) ?? ask().catch(() => undefined);
    gained.set(revision, answer);
    return answer;
  }

  /** One that is broken in the same way on both sides is not the merge's doing. Where that cannot be told, it may be. */
  async #inputsDiffer(app: Application, merge: Merge): Promise<boolean> {
    try {
      const scope = this.admission.admit(app);
      const apis = this.clusters.viewFor(scope.cluster).discovered.catalog ?? NO_APIS;
      const { before, after } = await this.mergeRevisions.of(scope, merge, this.desired.settled(scope.key));
      const trace = (revisions: string[]): Promise<string> =>
        this.renderer.trace(scope, apis, revisions).catch((error: unknown) => {
          if (isRefusal(error)) return error.message;
          throw error;
        });
      return new Set(await Promise.all([trace(before), trace(after)])).size > 1;
    } catch (error) {
      return !(error instanceof NotAdmitted || error instanceof RevisionNotResolved);
    }
  }
}
