import { expect } from '@jest/globals';
import { automated } from '../controller/marks.ts';
import { configMap, eventually } from '../support/index.ts';

export const HEALING = automated({ prune: true, selfHeal: true });

/** An application that deploys one folder of the test's repository. A ConfigMap of the folder's name has its version. */
export class Site {
  readonly app;

  constructor(
    private readonly fixtures,
    readonly folder,
  ) {
    this.app = fixtures.anotherApp(folder);
  }

  get name() {
    return this.app.name;
  }

  /** For `push`. `metadata` is the ConfigMap's. */
  files(version, others = [], metadata = {}) {
    return { [`${this.folder}/all.yaml`]: [configMap(this.folder, { version }, metadata), ...others] };
  }

  options({ annotations, labels, finalizers, ...spec } = {}) {
    return { source: { path: this.folder }, metadata: { annotations, labels, finalizers }, ...HEALING, ...spec };
  }

  create = (options = {}) => this.app.create(this.options(options));
  version = async () => (await this.fixtures.cluster.get('ConfigMap', this.folder))?.data.version;
  drift = () => this.fixtures.cluster.patch('ConfigMap', this.folder, { data: { version: 'drifted' } });

  /** Waits for that version, and for the sync that brought it to end. */
  async reaches(version) {
    await eventually(async () => expect(await this.version()).toBe(version));
    await this.app.finished();
  }

  /** Has the controller look at the newest commit, and checks that it starts nothing. */
  async keeps(version) {
    await this.app.refresh();
    expect([(await this.app.get()).operation, await this.version()]).toEqual([undefined, version]);
  }

  async conditions() {
    return ((await this.app.get()).status.conditions ?? []).map(({ type }) => type);
  }
}

export const sitesOf = (fixtures, ...folders) => folders.map((folder) => new Site(fixtures, folder));

/** Commits, and announces the commit. */
export async function push({ repo, api }, ...files) {
  await repo.commit({ write: Object.assign({}, ...files) });
  await api.announce(repo);
}
