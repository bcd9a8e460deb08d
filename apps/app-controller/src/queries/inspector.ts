import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { ApplicationNotFound, ApplicationStore, type ApplicationRef } from '@windlass/applications';
import { keyOf, maskSecrets, stringifyJson, type KubeObject, type ObjectRef } from '@windlass/manifest';
import { sourcesOf, type Application, type ApplicationTree, type ResourceDiff } from '@windlass/model';
import { roleOf } from '@windlass/sync';
import pMap from 'p-map';
import { Admission, type Scope } from '../admission/admission.ts';
import type { ClusterView } from '../clusters/cluster-view.ts';
import { Clusters } from '../clusters/clusters.ts';
import { Differ } from '../compare/differ.ts';
import { listedRefsOf, observe, type Observed } from '../compare/observe.ts';
import { targetsOf } from '../compare/targets.ts';
import { Trees } from '../compare/tree.ts';
import { DesiredStates } from '../desired/desired-states.ts';
import { Renderer, type Rendered } from '../desired/renderer.ts';
import { Revisions } from '../desired/revisions.ts';
import { Ownership } from '../ownership/ownership.ts';
import { appKeyOf } from '../queue/app-key.ts';
import { AppQueue } from '../queue/app-queue.ts';
import { isHookObject, isListed } from '../status/verdicts.ts';

/** A reader gets the status as it is, rather than wait longer for a slow repository. */
const CATCH_UP_MS = 5000;
const DIFFS_AT_ONCE = 10;

export interface Inspected {
  readonly scope: Scope;
  readonly view: ClusterView;
}

/** Answers questions about an application from what the controller holds. It changes nothing, and masks Secrets. */
@Injectable()
export class Inspector {
  constructor(
    private readonly ownership: Ownership,
    private readonly apps: ApplicationStore,
    private readonly queue: AppQueue,
    private readonly admission: Admission,
    private readonly clusters: Clusters,
    private readonly desired: DesiredStates,
    private readonly revisions: Revisions,
    private readonly renderer: Renderer,
    private readonly differ: Differ,
    private readonly trees: Trees,
  ) {}

  /** The application, with a status that names the newest commit that is known. */
  async current(ref: ApplicationRef): Promise<Application> {
    const key = appKeyOf({ metadata: ref });
    const found = this.apps.get(ref) ?? (await this.apps.read(ref));
    if (found) this.ownership.assertOwns(found);
    if (found && this.desired.isBehind(key)) {
      await Promise.race([this.queue.reconcileNow(key, 'known'), sleep(CATCH_UP_MS, undefined, { ref: false })]);
    }
    const app = this.apps.get(ref);
    if (!app) throw new ApplicationNotFound(`application "${ref.name}" not found in ${ref.namespace}`);
    return app;
  }

  async inspect(scope: Scope): Promise<Inspected> {
    this.ownership.assertOwns(scope.app);
    const view = this.clusters.viewFor(scope.cluster);
    await view.loaded();
    return { scope, view };
  }

  async tree(app: Application): Promise<ApplicationTree> {
    const { scope, view } = await this.inspect(this.admission.locate(app));
    return this.trees.treeOf(scope, view, managedRefs({ scope, view }));
  }

  async managedResources(app: Application): Promise<ResourceDiff[]> {
    const inspected = await this.inspect(this.admission.admit(app));
    const { scope, view } = inspected;
    const rendered = this.desired.settled(scope.key) ?? (await this.#render(inspected));
    const resources = await observe(scope, view, targetsOf(rendered, scope, view.apis(scope.key)).objects);
    const listed = resources.filter(isListed);
    return pMap(listed, (resource) => this.#diffOf(resource, inspected), { concurrency: DIFFS_AT_ONCE });
  }

  /** The objects as they would be applied, from a fresh look at the repositories. */
  async manifests(app: Application, revisions?: readonly string[], uncached?: boolean): Promise<string[]> {
    const inspected = await this.inspect(this.admission.admit(app));
    return shown(await this.#render(inspected, revisions, uncached), inspected);
  }

  async uploadedManifests(app: Application, archive: string): Promise<string[]> {
    const inspected = await this.inspect(this.admission.admit(app));
    const { scope, view } = inspected;
    return shown(await this.renderer.uploaded(scope, view.apis(scope.key), archive), inspected);
  }

  async #render({ scope, view }: Inspected, overrides?: readonly string[], uncached?: boolean): Promise<Rendered> {
    const sources = sourcesOf(scope.app.spec);
    const revisions = await this.revisions.resolve(sources, scope.project.metadata.name, overrides);
    return this.renderer.render({
      scope,
      apis: view.apis(scope.key),
      sources,
      revisions,
      uncached,
      held: this.desired.settled(scope.key),
    });
  }

  async #diffOf(resource: Observed, { scope, view }: Inspected): Promise<ResourceDiff> {
    const { ref, desired, live } = resource;
    const role = roleOf(resource);
    const difference =
      desired && live && role === 'resource' ? await this.differ.explain({ scope, view, desired, live }) : undefined;
    const isCompared = role === 'resource' || role === 'extraneous';
    const sides = [
      desired,
      live,
      difference?.normalizedLive ?? live,
      difference?.predictedLive ?? (isCompared ? desired : live),
    ];
    const [targetState, liveState, normalizedLiveState, predictedLiveState] = maskSecrets(
      sides,
      scope.settings.maskedAnnotations,
    ).map((side: KubeObject | undefined) => stringifyJson(side ?? null));
    const { resourceVersion } = live?.metadata ?? {};
    const modified = difference?.modified ?? isCompared;
    return {
      ...ref,
      targetState,
      liveState,
      normalizedLiveState,
      predictedLiveState,
      resourceVersion,
      modified,
      hook: isHookObject(resource),
    };
  }
}

function shown(rendered: Rendered, { scope, view }: Inspected): string[] {
  const { objects, hooks } = targetsOf(rendered, scope, view.apis(scope.key));
  const all = [...objects.values(), ...hooks.filter(({ metadata }) => !metadata.name)];
  return all.map((object) => stringifyJson(maskSecrets([object], scope.settings.maskedAnnotations)[0]));
}

/** What the application owns, and what it has adopted in its status without having marked it yet. */
export function managedRefs({ scope: { app, instanceName }, view }: Inspected): ObjectRef[] {
  const refs = [...listedRefsOf(app), ...view.index.trackedBy(instanceName).map(({ ref }) => ref)];
  return [...new Map(refs.map((ref) => [keyOf(ref), ref])).values()];
}
