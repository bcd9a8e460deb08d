import { Controller } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { Handles, shadowApplications, type OutputOf, type RequestContext } from '@windlass/bus';
import { disagreementOn, type Opinion } from '@windlass/migration';
import { messageOf, redactUrl, type Application, type Cluster, type Disagreement } from '@windlass/model';
import { ScriptRunner } from '@windlass/scripts';
import { Log } from '@windlass/service';
import { Installation } from '@windlass/settings';
import pMap from 'p-map';
import { Admission, type Scope } from '../admission/admission.ts';
import { isSuspended } from '../admission/suspension.ts';
import { Params } from '../params.ts';
import { appKeyOf } from '../queue/app-key.ts';
import { PrivateView } from './private-view.ts';
import { SecondOpinion, type Lookups } from './second-opinion.ts';

type Judged = [app: Application, opinion: Opinion];

/** Each view holds a cluster in memory, and a cluster that does not answer should not hold up all the others. */
const CLUSTERS_AT_ONCE = 3;

const unknown = (error: unknown): Opinion => ({ sync: 'Unknown', cause: messageOf(error) });

/** Holds the controller's verdict on every application against the recorded one. It needs no ownership. */
@Controller()
export class ShadowRequests {
  constructor(
    private readonly apps: ApplicationStore,
    private readonly installation: Installation,
    private readonly admission: Admission,
    private readonly opinion: SecondOpinion,
    private readonly scripts: ScriptRunner,
    private readonly params: Params,
    private readonly log: Log,
  ) {}

  @Handles(shadowApplications, { concurrency: 1 })
  async shadow(_input: object, { signal }: RequestContext): Promise<OutputOf<typeof shadowApplications>> {
    const apps = this.apps.list().filter((app) => !isSuspended(app, this.installation));
    const { byCluster, refused } = this.#admit(apps);
    const lookups: Lookups = new Map();
    const compared = await pMap(byCluster, ([cluster, scopes]) => this.#judge(cluster, scopes, lookups, signal), {
      concurrency: CLUSTERS_AT_ONCE,
    });
    const disagreements = [...refused, ...compared.flat()].flatMap((judged) => this.#disagreement(judged));
    return { compared: apps.length, disagreements: disagreements.sort((a, b) => a.app.localeCompare(b.app)) };
  }

  #admit(apps: Application[]): { byCluster: Map<Cluster, Scope[]>; refused: Judged[] } {
    const byCluster = new Map<Cluster, Scope[]>();
    const refused: Judged[] = [];
    for (const app of apps) {
      try {
        const scope = this.admission.admit(app);
        const scopes = byCluster.get(scope.cluster) ?? [];
        byCluster.set(scope.cluster, scopes);
        scopes.push(scope);
      } catch (error) {
        refused.push([app, unknown(error)]);
      }
    }
    return { byCluster, refused };
  }

  async #judge(cluster: Cluster, scopes: Scope[], lookups: Lookups, signal: AbortSignal): Promise<Judged[]> {
    const view = new PrivateView({
      cluster,
      settings: () => this.installation.settings,
      jq: this.scripts,
      onTrouble: (what, error) => this.log.warn({ server: redactUrl(cluster.server), error }, what),
    });
    const judge = async (scope: Scope): Promise<Judged> => [
      scope.app,
      await view.whenLoaded(scope.key, (loaded) => this.opinion.on(scope, loaded, lookups)).catch(unknown),
    ];
    try {
      return await pMap(scopes, judge, { concurrency: this.params.appsAtOnce, signal });
    } finally {
      view.close();
    }
  }

  /** The other controller works on meanwhile, so agreement with the record at either end of the run counts. */
  #disagreement([app, opinion]: Judged): Disagreement[] {
    const latest = this.apps.get(app.metadata);
    const reason = latest && disagreementOn(app, opinion) && disagreementOn(latest, opinion);
    const isCentral = app.metadata.namespace === this.installation.namespace;
    return reason ? [{ app: isCentral ? app.metadata.name : appKeyOf(app), reason }] : [];
  }
}
