import { Listeners, type KubeClient } from '@windlass/kube';
import { jsonEqual } from '@windlass/manifest';
import { Failure, IN_CLUSTER } from '@windlass/model';
import type { ApplicationDestination, AppProject, Cluster, ProjectAccess, Repository, Trust } from '@windlass/model';
import { effectiveProject } from '@windlass/policy';
import { Settings } from './argocd-cm/settings.ts';
import type { Entries } from './customizations/entry.ts';
import { mountedEntries } from './customizations/mounted.ts';
import { ClusterNotFound, IgnoredSetting } from './failures.ts';
import { Projects } from './projects.ts';
import { Declarations, type SecretType, type ValueByType } from './secrets/declarations.ts';
import { decodedData, type DataObject, type Declared } from './secrets/secret.ts';
import { attempt, once } from './values/outcome.ts';
import { OBJECT_NAMES, watchConfiguration, type Named, type Watched, type WatchScope } from './watched.ts';

export type Topic = 'settings' | 'clusters' | 'repositories' | 'projects' | 'secret';

export interface InstallationOptions extends WatchScope {
  /** Lua scripts, read once. */
  customizationsDir?: string;
  /** Hears of configuration that is malformed or has no effect. `onError` does if this is absent. */
  onProblem?: (problem: Failure) => void;
}

/** The configuration in the control-plane namespace, kept current. It needs rights in that namespace only. */
export class Installation {
  readonly namespace: string;
  readonly #watched: Watched;
  readonly #mounted: Entries;
  readonly #onProblem: (problem: Failure) => void;
  readonly #listeners: Listeners<[topic: Topic, name: string]>;
  readonly #declarations: Declarations;
  readonly #projects = new Projects((name) => this.#effectiveProject(name));
  #settings: Settings;
  #secret: Record<string, string>;
  #trust = once(() => this.#readTrust());

  /** Resolves once everything has been listed, however long the API server takes to come up. */
  static async open(client: KubeClient, options: InstallationOptions): Promise<Installation> {
    const { namespace, signal, customizationsDir: dir, onError, onProblem = onError } = options;
    const mounted = await mountedEntries(dir, onProblem);
    return new Installation(await watchConfiguration(client, { namespace, signal, onError }), mounted, options);
  }

  private constructor(
    watched: Watched,
    mounted: Entries,
    { namespace, onError, onProblem = onError }: InstallationOptions,
  ) {
    this.namespace = namespace;
    this.#watched = watched;
    this.#mounted = mounted;
    this.#onProblem = onProblem;
    this.#listeners = new Listeners(onError);
    this.#declarations = new Declarations(watched.declaringSecrets, onProblem);
    this.#settings = this.#readSettings();
    this.#secret = decodedData(this.#object('secret'));
    for (const secret of watched.declaringSecrets.list()) this.#declarations.touch(secret);
    this.#projects.refresh(this.projectNames());
    this.#follow();
  }

  /** A new object whenever argocd-cm's data changes. */
  get settings(): Settings {
    return this.#settings;
  }

  /** argocd-secret, decoded. */
  get secret(): Record<string, string> {
    return this.#secret;
  }

  /**
   * `name` is that of the ConfigMap, Secret or project. Trust and GPG keys count as `repositories`. A project is also
   * announced when it changes through what it inherits. Returns the way to stop listening.
   */
  onChange(listener: (topic: Topic, name: string) => void): () => void {
    return this.#listeners.add(listener);
  }

  /** One for each server, and the same object until its Secret changes. One whose Secret is malformed is left out. */
  clusters(): Cluster[] {
    const isOwnEnabled = attempt(() => this.settings.inClusterEnabled) === true;
    return this.#declarations.clusters.list().filter(({ server }) => isOwnEnabled || server !== IN_CLUSTER);
  }

  /** Only ClusterNotFound means that the cluster is gone. After any other failure it may well be there. */
  clusterFor(destination: ApplicationDestination): Cluster {
    const cluster = this.#declarations.clusters.resolve(destination);
    if (cluster.server !== IN_CLUSTER || this.settings.inClusterEnabled) return cluster;
    throw new ClusterNotFound(`cluster "${IN_CLUSTER}" is disabled by cluster.inClusterEnabled in argocd-cm`);
  }

  /** The same, for those who need no reason where there is none. */
  findCluster(destination: ApplicationDestination): Cluster | undefined {
    const found = attempt(() => this.clusterFor(destination));
    return found instanceof Failure ? undefined : found;
  }

  /** With what it gains from Secrets and global projects. Throws if a malformed `globalProjects` leaves that in doubt. */
  project(name: string): AppProject | undefined {
    return this.#projects.get(name);
  }

  /** As Kubernetes holds it, with nothing inherited. */
  declaredProject(name: string): AppProject | undefined {
    return this.#watched.projects.get(this.namespace, name);
  }

  /** What a project would amount to here, stored or not. */
  effectiveFormOf(project: AppProject): AppProject {
    return effectiveProject(project, {
      globalProjects: this.settings.globalProjects,
      allProjects: this.#watched.projects.list(),
      repositories: this.#declarations.repositories.list(),
      clusters: this.#declarations.clusters.list(),
    });
  }

  /** Takes in Kubernetes' reply about a project, so that the next read need not wait for the watch. */
  rememberProject(project: AppProject): AppProject {
    return this.#watched.projects.put(project);
  }

  forgetProject(project: AppProject): void {
    this.#watched.projects.evict(project);
  }

  /** Every Secret of one type, malformed ones too. Where two declare the same thing, the first counts. */
  declared<Type extends SecretType>(type: Type): Declared<ValueByType[Type]>[] {
    return this.#declarations.list(type);
  }

  /** Takes in the reply to a write of such a Secret, so that the next read need not wait for the watch. */
  rememberSecret(secret: DataObject): void {
    this.#watched.declaringSecrets.put(secret);
  }

  forgetSecret(secret: DataObject): void {
    this.#watched.declaringSecrets.evict(secret);
  }

  rememberObject(name: Named, object: DataObject): void {
    this.#watched[name].put(object);
  }

  projectNames(): string[] {
    return this.#watched.projects.list().map(({ metadata }) => metadata.name);
  }

  /** Throws InvalidSecret if the Secret that would serve is malformed. */
  repositoryFor(source: { repoURL: string }, projectName: string): Repository {
    return this.#declarations.repositories.resolve(source.repoURL, projectName);
  }

  projectAccess(projectName: string): ProjectAccess {
    const project = this.project(projectName);
    return project
      ? this.#declarations.repositories.accessOf(project)
      : { repositories: [], templates: [], sourceRepos: [] };
  }

  trust(): Trust {
    return this.#trust();
  }

  /** Armoured public keys by their id. */
  gpgKeys(): Record<string, string> {
    return this.#object('gpgKeys')?.data ?? {};
  }

  #follow(): void {
    this.#onDataChange('settings', 'settings', () => this.#settingsChanged());
    this.#onDataChange('secret', 'secret', () => (this.#secret = decodedData(this.#object('secret'))));
    for (const name of ['tlsCertificates', 'sshKnownHosts', 'gpgKeys'] as const) {
      this.#onDataChange(name, 'repositories', () => (this.#trust = once(() => this.#readTrust())));
    }
    this.#watched.declaringSecrets.onChange((...versions) =>
      this.#declarationChanged(versions.filter((secret) => !!secret)),
    );
    this.#watched.projects.onChange((current, previous) =>
      this.#projectChanged((current ?? previous)?.metadata.name ?? ''),
    );
  }

  #onDataChange(name: Named, topic: Topic, update: () => void): void {
    this.#watched[name].onChange((current, previous) => {
      if (current && previous && jsonEqual(current.data, previous.data)) return;
      update();
      this.#listeners.tell(topic, OBJECT_NAMES[name]);
    });
  }

  #settingsChanged(): void {
    // Falling back to the defaults would lift every exclusion and change what counts as ours.
    if (!this.#object('settings')) {
      this.#onProblem(new IgnoredSetting('argocd-cm was deleted: its last settings stay in force until it is back'));
      return;
    }
    const before = this.#settings.raw;
    this.#settings = this.#readSettings();
    const hasChanged = (key: string): boolean => before[key] !== this.#settings.raw[key];
    if (hasChanged('globalProjects')) this.#refreshProjects(this.projectNames());
    if (hasChanged('cluster.inClusterEnabled')) this.#listeners.tell('clusters', OBJECT_NAMES.settings);
  }

  #declarationChanged(versions: DataObject[]): void {
    const topics = new Map(versions.map((secret) => [this.#declarations.touch(secret), secret.metadata.name]));
    this.#refreshProjects(versions.flatMap((secret) => this.#declarations.projectsConcernedBy(secret)));
    for (const [topic, name] of topics) this.#listeners.tell(topic, name);
  }

  #projectChanged(name: string): void {
    const isGlobal = attempt(() => this.settings.globalProjects.some(({ projectName }) => projectName === name));
    this.#refreshProjects(isGlobal === true ? [name, ...this.projectNames()] : [name]);
  }

  #refreshProjects(names: string[]): void {
    for (const name of this.#projects.refresh(names)) this.#listeners.tell('projects', name);
  }

  #effectiveProject(name: string): AppProject | undefined {
    const project = this.declaredProject(name);
    return project && this.effectiveFormOf(project);
  }

  #readSettings(): Settings {
    const configMap = this.#object('settings');
    const settings = new Settings(configMap?.data, this.#mounted);
    if (!configMap)
      this.#onProblem(new IgnoredSetting(`there is no argocd-cm in ${this.namespace}: the defaults apply`));
    for (const problem of settings.problems()) this.#onProblem(problem);
    return settings;
  }

  #readTrust(): Trust {
    return {
      tlsCertificates: this.#object('tlsCertificates')?.data ?? {},
      sshKnownHosts: (this.#object('sshKnownHosts')?.data?.ssh_known_hosts ?? '').replaceAll('\r\n', '\n'),
    };
  }

  #object(name: Named): DataObject | undefined {
    return this.#watched[name].get(this.namespace, OBJECT_NAMES[name]);
  }
}
