import { Injectable } from '@nestjs/common';
import type { Opinion } from '@windlass/migration';
import { sourcesOf, type ApplicationSource } from '@windlass/model';
import type { Scope } from '../admission/admission.ts';
import type { ClusterView } from '../clusters/cluster-view.ts';
import { Comparer } from '../compare/comparer.ts';
import { targetsOf } from '../compare/targets.ts';
import { suppliedManifestsOf } from '../desired/desired-states.ts';
import { Renderer, type Rendered } from '../desired/renderer.ts';
import { queryOf, Revisions } from '../desired/revisions.ts';
import { healthOf, resourceStatusesOf, syncStatusOf } from '../status/verdicts.ts';

/** The revisions that one run has looked up, so that it asks once however many applications follow a branch. */
export type Lookups = Map<string, Promise<string[]>>;

/** What the controller would say of an application now, by its own render and comparison, and remembering nothing. */
@Injectable()
export class SecondOpinion {
  constructor(
    private readonly revisions: Revisions,
    private readonly renderer: Renderer,
    private readonly comparer: Comparer,
  ) {}

  async on(scope: Scope, view: ClusterView, lookups: Lookups): Promise<Opinion> {
    const rendered = await this.#render(scope, view, lookups);
    const targets = targetsOf(rendered, scope, view.apis(scope.key));
    const { resources, findings, isInconclusive } = await this.comparer.compare(scope, view, targets, {
      purpose: 'shadow',
    });
    const sync = isInconclusive ? 'Unknown' : syncStatusOf(scope.app, resources);
    if (sync === 'Unknown') return { sync, cause: findings.map(({ message }) => message).join('; ') };
    return {
      sync,
      health: healthOf(scope.app, resources),
      resources: resourceStatusesOf(scope, resources, { isInconclusive, withHealth: false }),
      revisions: rendered.details.map(({ revision }) => revision),
    };
  }

  async #render(scope: Scope, view: ClusterView, lookups: Lookups): Promise<Rendered> {
    const apis = view.apis(scope.key);
    const sources = sourcesOf(scope.app.spec);
    const supplied = suppliedManifestsOf(scope.app);
    if (supplied) return this.renderer.supplied(scope, sources, supplied);
    const revisions = await Promise.all(sources.map((source) => this.#lookUp(source, scope, lookups)));
    return this.renderer.render({ scope, apis, sources, revisions: revisions.flat() });
  }

  #lookUp(source: ApplicationSource, { project }: Scope, lookups: Lookups): Promise<string[]> {
    const question = JSON.stringify([project.metadata.name, source.repoURL, queryOf(source)]);
    const answer = lookups.get(question) ?? this.revisions.resolve([source], project.metadata.name);
    lookups.set(question, answer);
    return answer;
  }
}
