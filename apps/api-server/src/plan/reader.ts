import { permitsSource } from '@windlass/policy';
import { redactUrl, sourcesOf, type Application, type ApplicationSet, type Repository } from '@windlass/model';
import { isSameRepository } from '@windlass/plan';
import type { Installation } from '@windlass/settings';
import type { Access } from '../access/access.ts';
import type { ApplicationFinder } from '../applications/application-finder.ts';
import { Refusal } from '../methods/refusal.ts';
import { isSameUrl } from '../registry/urls.ts';
import { repositoryRights } from '../repositories/permissions.ts';

/** What the caller of a plan may be shown. */
export class Reader {
  constructor(
    private readonly access: Access,
    private readonly finder: ApplicationFinder,
    private readonly installation: Installation,
  ) {}

  readonly mayGet = ({ spec, metadata }: Application): boolean =>
    this.access.can('applications', 'get', this.finder.policyObjectOf(spec.project, metadata));

  /** An application as it is and as it would be, either of which may be missing. */
  mayGetBoth(before: Application | undefined, after: Application | undefined): boolean {
    return [before, after].every((app) => !app || this.mayGet(app));
  }

  readonly mayGetSet = ({ spec, metadata }: ApplicationSet): boolean =>
    this.access.can('applicationsets', 'get', this.finder.policyObjectOf(spec.template.spec.project, metadata));

  mayGetClusters(): boolean {
    return this.installation
      .clusters()
      .every(({ server, project }) => this.access.can('clusters', 'get', project ? `${project}/${server}` : server));
  }

  mayGetRepository(repoURL: string, project: string): boolean {
    return repositoryRights.can(this.access, 'get', this.installation.repositoryFor({ repoURL }, project));
  }

  /**
   * The repository that an address means, however it is spelt, with the credentials that are in use for it. Whoever may
   * get an application may have it rendered at any revision already, and so needs no right on its repository.
   */
  repositoryAt(url: string, readable: readonly Application[]): Repository {
    const spellings = [...this.#usedBy(readable, url), ...this.#registeredAt(url)];
    const { repoURL, project } = spellings.find(({ repoURL }) => isSameUrl(repoURL, url)) ?? spellings[0] ?? {};
    if (repoURL) return this.installation.repositoryFor({ repoURL }, project ?? '');
    if (repositoryRights.can(this.access, 'get', { repo: url }))
      return this.installation.repositoryFor({ repoURL: url }, '');
    const why = `you may get neither the repository ${redactUrl(url)} nor an application that uses it`;
    throw new Refusal('PermissionDenied', `permission denied: ${why}`);
  }

  #usedBy(apps: readonly Application[], url: string): { repoURL: string; project: string }[] {
    const uses = apps.flatMap(({ spec }) =>
      sourcesOf(spec).flatMap((source) =>
        isSameRepository(source, url) ? { repoURL: source.repoURL, project: spec.project || 'default' } : [],
      ),
    );
    const distinct = new Map(uses.map((use) => [`${use.project} ${use.repoURL}`, use]));
    // Anybody who may write an Application can name any repository in it.
    return [...distinct.values()].filter(({ repoURL, project: name }) => {
      const project = this.installation.project(name);
      return project && permitsSource(project, repoURL);
    });
  }

  #registeredAt(url: string): { repoURL: string; project?: string }[] {
    return this.installation
      .declared('repository')
      .filter(
        ({ value }) =>
          isSameRepository({ repoURL: value.repo }, url) && repositoryRights.can(this.access, 'get', value),
      )
      .map(({ value }) => ({ repoURL: value.repo, project: value.project }));
  }
}
