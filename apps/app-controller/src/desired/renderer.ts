import { Injectable } from '@nestjs/common';
import { Bus, renderManifests, renderUpload, traceInputs, type InputOf, type OutputOf } from '@windlass/bus';
import { parseJson, parseManifests, type KubeObject } from '@windlass/manifest';
import {
  ANNOTATIONS,
  Failure,
  sourcesOf,
  type ApplicationSource,
  type RenderedSource,
  type RenderTarget,
} from '@windlass/model';
import { signatureRequirementFor } from '@windlass/policy';
import { Installation } from '@windlass/settings';
import type { Scope } from '../admission/admission.ts';
import type { ApiCatalog } from '../clusters/api-catalog.ts';
import { isGit } from './revisions.ts';

/** The manifests of all of an application's sources. It exists only if every one of them rendered. */
export interface Rendered {
  readonly sources: readonly ApplicationSource[];
  readonly revisions: readonly string[];
  readonly details: readonly RenderedSource[];
  readonly objects: readonly KubeObject[];
  readonly key: string;
  /** A digest of what was read from the repositories, and of the sources. */
  readonly inputs: string;
  /** The cluster's APIs as the render was told them, if it may have asked. */
  readonly apis?: ApiCatalog;
}

export interface RenderJob {
  readonly scope: Scope;
  readonly apis: ApiCatalog;
  readonly sources: readonly ApplicationSource[];
  readonly revisions: readonly string[];
  readonly uncached?: boolean;
  /** An earlier result, whose objects are kept if they still hold. */
  readonly held?: Rendered;
}

class UnsignedManifests extends Failure {
  readonly reason = 'UnsignedManifests';
  readonly code = 'FailedPrecondition';
}

type Request = InputOf<typeof renderManifests>;

@Injectable()
export class Renderer {
  constructor(
    private readonly bus: Bus,
    private readonly installation: Installation,
  ) {}

  async render(job: RenderJob): Promise<Rendered> {
    const { scope, apis, sources, revisions, uncached } = job;
    const held = uncached ? undefined : job.held;
    const request = this.#requestFor(scope, sources, revisions, apis);
    const reply = await this.#send(renderManifests, { ...request, uncached, knownKey: held?.key }, scope);
    const objects =
      reply.manifests?.map((text) => parseJson(text) as unknown as KubeObject) ??
      (reply.key === held?.key && held.objects);
    if (!objects) throw new Error('repo-server left out manifests that the controller does not hold');
    const usesApis = reply.sources.some(({ usesClusterApis }) => usesClusterApis);
    return {
      sources,
      revisions,
      details: reply.sources,
      objects,
      key: reply.key,
      inputs: reply.inputs,
      apis: usesApis ? apis : undefined,
    };
  }

  /** The `inputs` that a render at these revisions would have. No tool runs for it. */
  async trace(
    scope: Scope,
    apis: Pick<ApiCatalog, 'kubeVersion' | 'apiVersions'>,
    revisions: string[],
  ): Promise<string> {
    const request = this.#requestFor(scope, sourcesOf(scope.app.spec), revisions, apis);
    return (await this.#send(traceInputs, request, scope)).inputs;
  }

  /** Manifests that a person supplied in place of the sources' own. */
  supplied(scope: Scope, sources: readonly ApplicationSource[], manifests: readonly string[]): Rendered {
    if (this.#signaturesOf(scope, sources)) {
      throw new UnsignedManifests('local manifests cannot be used, because the project requires signed commits');
    }
    return standIn(sources, manifests);
  }

  /** What the first source would render if its repository held the files of this archive. */
  async uploaded(scope: Scope, apis: ApiCatalog, archive: string): Promise<Rendered> {
    const sources = sourcesOf(scope.app.spec);
    const projectAccess = this.installation.projectAccess(scope.project.metadata.name);
    const request = { ...this.#requestFor(scope, sources, [], apis), projectAccess, archive };
    return standIn(sources, (await this.bus.request(renderUpload, request)).manifests);
  }

  /** Text that changes whenever a render would be told something else, the revisions and the cluster's APIs apart. */
  signatureOf(scope: Scope, sources: readonly ApplicationSource[], { kubeVersion }: ApiCatalog): string {
    const { trust, ...request } = this.#requestFor(scope, sources, [], { kubeVersion, apiVersions: [] });
    return JSON.stringify(request);
  }

  async #send<Contract extends typeof renderManifests | typeof traceInputs>(
    contract: Contract,
    request: InputOf<Contract>,
    { project }: Scope,
  ): Promise<OutputOf<Contract>> {
    try {
      return await this.bus.request(contract, request);
    } catch (error) {
      if (!(error instanceof Failure && error.reason === 'ProjectAccessNeeded')) throw error;
      const projectAccess = this.installation.projectAccess(project.metadata.name);
      return this.bus.request(contract, { ...request, projectAccess });
    }
  }

  #requestFor(
    scope: Scope,
    sources: readonly ApplicationSource[],
    revisions: readonly string[],
    { kubeVersion, apiVersions }: Pick<ApiCatalog, 'kubeVersion' | 'apiVersions'>,
  ): Request {
    const { app, instanceName, project, destination, settings } = scope;
    return {
      target: {
        name: app.metadata.name,
        instanceName,
        project: project.metadata.name,
        namespace: destination.namespace,
        kubeVersion,
        apiVersions,
        generatePaths: app.metadata.annotations?.[ANNOTATIONS.manifestGeneratePaths],
        postRender: app.metadata.annotations?.[ANNOTATIONS.postRender],
        allowedPlugins: project.metadata.annotations?.[ANNOTATIONS.plugins],
        signatures: this.#signaturesOf(scope, sources),
      },
      sources: sources.map((source, index) => ({
        source,
        revision: revisions[index] ?? '',
        repository: this.installation.repositoryFor(source, project.metadata.name),
      })),
      tools: settings.tools,
      trust: this.installation.trust(),
    };
  }

  #signaturesOf({ project }: Scope, sources: readonly ApplicationSource[]): RenderTarget['signatures'] {
    if (process.env.ARGOCD_GPG_ENABLED === 'false') return undefined;
    const bySource = sources.map((source) =>
      isGit(source) ? (signatureRequirementFor(project, source.repoURL) ?? null) : null,
    );
    return bySource.some(Boolean) ? { bySource, publicKeys: this.installation.gpgKeys() } : undefined;
  }
}

function standIn(sources: readonly ApplicationSource[], manifests: readonly string[]): Rendered {
  const objects = manifests.flatMap((text, index) => parseManifests(text, `local manifest ${index + 1}`));
  return { sources, revisions: [], details: [], objects, key: '', inputs: '' };
}
