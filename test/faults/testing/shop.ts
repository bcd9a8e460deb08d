import { expect } from '@jest/globals';
import { automated, marked } from '../../controller/marks.ts';
import { configMap, eventually } from '../../support/index.ts';

/** No garbage collector runs in the target, and a deletion in the foreground would wait for one. */
export const IN_BACKGROUND = { syncOptions: ['PrunePropagationPolicy=background'] };

export const AUTOMATED = automated({ prune: true, selfHeal: true }, IN_BACKGROUND);

/** It runs until the test calls `finish`. */
export function hookPod(name, phase, version) {
  const spec = { restartPolicy: 'Never', containers: [{ name: 'main', image: `task:${version}` }] };
  return { apiVersion: 'v1', kind: 'Pod', metadata: { name, ...marked({ hook: phase }) }, spec };
}

export const finish = (cluster, pod) =>
  cluster.patch('Pod', pod, { status: { phase: 'Succeeded' } }, { subresource: 'status' });

export const versioned = (version) => [configMap('settings', { version }), configMap('keep')];

/** An automated application with a repository and a namespace of its own, by default in the target cluster. */
export class Shop {
  private constructor(
    private readonly site,
    readonly app,
    readonly repo,
    readonly cluster,
  ) {}

  /** Resolves once `objects` are deployed. `route` may put something between Windlass and the repository. */
  static async open(t, suffix, options = {}) {
    const { objects = versioned('1'), inHub = false, route = (url) => url, source, ...rest } = options;
    const [app, repo] = [t.anotherApp(suffix), await t.anotherRepo(suffix)];
    const shop = new Shop(t.site, app, repo, (inHub ? t.cluster : t.site.target.cluster).in(app.name));
    await Promise.all([shop.commit(objects), shop.cluster.createNamespace(app.name)]);
    const destination = { name: inHub ? 'in-cluster' : 'target', namespace: app.name };
    await app.create({ ...AUTOMATED, destination, source: { repoURL: await route(repo.url), ...source }, ...rest });
    t.afterwards(() => t.control.delete('Application', app.name));
    await shop.settled();
    return shop;
  }

  commit = (objects) => this.repo.commit({ write: { 'all.yaml': objects } });

  version = async () => (await this.cluster.get('ConfigMap', 'settings')).data.version;

  /** The newest commit is deployed, and no error is left. */
  settled() {
    const [sync, operationState] = [{ status: 'Synced', revision: this.repo.head }, { phase: 'Succeeded' }];
    return eventually(async () => {
      const { status } = await this.app.get();
      expect({ conditions: [], ...status }).toMatchObject({ sync, operationState, conditions: [] });
    });
  }

  hookRuns = (name) => eventually(async () => expect(await this.cluster.get('Pod', name)).toBeDefined());

  async finishHook(name) {
    await this.hookRuns(name);
    await eventually(() => finish(this.cluster, name));
  }

  /** By the target's audit log, in order: such as `create pods/migrate`. */
  async history(...verbs) {
    return (await this.site.target.writes())
      .filter(({ verb, objectRef }) => verbs.includes(verb) && objectRef.namespace === this.app.name)
      .map(({ verb, objectRef }) => `${verb} ${objectRef.resource}/${objectRef.name}`);
  }

  /** The app-controller that is in charge of it. */
  owner() {
    return eventually(async () => {
      const controllers = this.site.replicas('app-controller');
      const metrics = await Promise.all(controllers.map((controller) => controller.metrics()));
      const owners = controllers.filter((_, at) => metrics[at].includes(`name="${this.app.name}"`));
      expect(owners).toHaveLength(1);
      return owners[0];
    });
  }
}
