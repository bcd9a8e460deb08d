import { expect } from '@jest/globals';
import { configMap, eventually } from '../../support/index.ts';
import { AUTOMATED, finish, hookPod, versioned } from './shop.ts';

export const FOLDERS = ['a', 'b', 'c', 'd'];

/** An ApplicationSet over the folders of one repository, with a model of what Git has said, and when. */
export class Fleet {
  readonly #folders = new Map(FOLDERS.map((folder) => [folder, { version: 0, extras: [] }]));
  /** When each ConfigMap left Git. A name never comes back. */
  readonly #removedAt = new Map();

  private constructor(private readonly t) {}

  static async deploy(t) {
    const fleet = new Fleet(t);
    for (const folder of FOLDERS) {
      await t.site.target.cluster.createNamespace(`${t.name}-${folder}`);
      await fleet.commit(folder, { adds: 2, removes: 0 });
    }
    const template = {
      metadata: { name: `${t.name}-{{ path }}` },
      spec: {
        project: 'default',
        source: { repoURL: t.repo.url, path: '{{ path }}' },
        destination: { name: 'target', namespace: `${t.name}-{{ path }}` },
        ...AUTOMATED,
      },
    };
    const git = { repoURL: t.repo.url, revision: 'main', directories: [{ path: '*' }], requeueAfterSeconds: 2 };
    const spec = { generators: [{ git }], template };
    await t.control.create({
      apiVersion: 'argoproj.io/v1alpha1',
      kind: 'ApplicationSet',
      metadata: { name: t.name },
      spec,
    });
    await fleet.converges();
    return fleet;
  }

  async commit(folder, { adds, removes, announces = false }) {
    const model = this.#folders.get(folder);
    const version = ++model.version;
    for (const name of model.extras.splice(0, removes))
      this.#removedAt.set(`${this.t.name}-${folder}/${name}`, Date.now());
    model.extras.push(...Array.from({ length: adds }, (_, index) => `extra-${version}-${index}`));
    const hooks = [hookPod('migrate', 'PreSync', version), hookPod('announce', 'PostSync', version)];
    const objects = [...versioned(String(version)), ...model.extras.map((name) => configMap(name)), ...hooks];
    await this.t.repo.commit({ write: { [`${folder}/all.yaml`]: objects } });
    // The api-server may be down or frozen, as it may be for any Git host.
    if (announces) this.t.api.announce(this.t.repo).catch(() => undefined);
  }

  async drift(folder, { deletes }) {
    const cluster = this.#clusterOf(folder);
    await (deletes
      ? cluster.delete('ConfigMap', 'keep')
      : cluster.patch('ConfigMap', 'settings', { data: { version: 'by hand' } }));
  }

  /** Plays the node. */
  async finishHooks() {
    for (const cluster of FOLDERS.map((folder) => this.#clusterOf(folder))) {
      const pending = (await cluster.list('Pod')).filter(({ status }) => status.phase === 'Pending');
      for (const { metadata } of pending) await finish(cluster, metadata.name);
    }
  }

  converges() {
    const check = async () => {
      await this.finishHooks();
      for (const [folder, { version, extras }] of this.#folders) {
        const cluster = this.#clusterOf(folder);
        const { operation, status } = await this.t.control.get('Application', cluster.namespace);
        expect({ folder, operation, conditions: [], ...status }).toMatchObject({
          folder,
          operation: undefined,
          conditions: [],
          sync: { status: 'Synced', revision: this.t.repo.head },
          operationState: { phase: 'Succeeded' },
        });
        expect(await cluster.names('ConfigMap')).toEqual([...extras, 'keep', 'settings'].sort());
        expect((await cluster.get('ConfigMap', 'settings')).data.version).toBe(String(version));
        expect((await cluster.list('Pod')).flatMap(({ metadata }) => metadata.finalizers ?? [])).toEqual([]);
      }
    };
    // Self-heal waits longer each time that it has to repair the same commit.
    return eventually(check, { withinMs: 400_000 });
  }

  /** What Windlass did, by the target's audit log. A hook's run is named by its folder, its name and its commit. */
  async history() {
    const writes = (await this.t.site.target.writes()).filter(({ objectRef }) =>
      objectRef.namespace?.startsWith(this.t.name),
    );
    const nameOf = ({ objectRef }) => `${objectRef.namespace}/${objectRef.name}`;
    const wasRight = (event) =>
      event.objectRef.resource === 'pods'
        ? event.responseObject.status.phase === 'Succeeded'
        : this.#removedAt.get(nameOf(event)) <= Date.parse(event.requestReceivedTimestamp);
    return {
      deletions: writes
        .filter(({ verb }) => verb.startsWith('delete'))
        .map((event) => ({ name: nameOf(event), at: event.requestReceivedTimestamp, wasRight: wasRight(event) })),
      hookRuns: writes
        .filter(({ verb, objectRef }) => verb === 'create' && objectRef.resource === 'pods')
        .map((event) => `${nameOf(event)} ${event.requestObject.spec.containers[0].image}`),
    };
  }

  #clusterOf(folder) {
    return this.t.site.target.cluster.in(`${this.t.name}-${folder}`);
  }
}
