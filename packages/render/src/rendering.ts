import { stringifyJson } from '@windlass/manifest';
import type {
  ApplicationSource,
  ParameterAnnouncement,
  ProjectAccess,
  RenderedSource,
  RenderTarget,
  Repository,
  SourceDetails,
  ToolSettings,
  Trust,
} from '@windlass/model';
import { digestOf, InvalidSource, type SignatureCheck, type Sources } from '@windlass/sources';
import { coveringPaths } from './inputs/inputs.ts';
import { NO_PLUGINS } from './no-plugins.ts';
import { RenderCache, type SharedCache } from './render-cache.ts';
import type { Plugins, SourceType } from './renderer.ts';
import { detailsOf } from './source/details.ts';
import { OtherRepositories } from './source/other-repositories.ts';
import { contextOf, planSource, type PlannedSource, type Surroundings } from './source/plan-source.ts';
import type { OpenSource } from './source/references.ts';
import { Workshop, type WorkshopOptions } from './workshop.ts';

/** Raise it with any change that gives the same inputs another output, so that no older result is served. */
const KEY_VERSION = 1;
const DAY_MS = 24 * 3_600_000;

export interface RenderOptions {
  target: RenderTarget;
  tools: ToolSettings;
  trust: Trust;
  projectAccess?: ProjectAccess;
  uncached?: boolean;
  knownKey?: string;
}

export interface RenderRequest extends RenderOptions {
  sources: { source: ApplicationSource; revision: string; repository: Repository }[];
}

export interface RenderResult {
  key: string;
  inputs: string;
  sources: RenderedSource[];
  /** Absent if `knownKey` still holds. */
  manifests?: string[];
}

export interface RenderingOptions extends WorkshopOptions {
  cache?: SharedCache;
  cacheLifetimeMs?: number;
  plugins?: Plugins;
  /** `known`: the caller holds the result already. */
  onSource?: (type: SourceType, outcome: 'rendered' | 'cached' | 'known') => void;
}

interface KeyedSource extends PlannedSource {
  key: string;
}

/** From an application's sources to its manifests, doing only the work whose result nobody holds yet. */
export class Rendering {
  private readonly workshop: Workshop;
  private readonly cache: RenderCache;
  private readonly lifetimeMs: number;

  constructor(
    private readonly sources: Sources,
    private readonly options: RenderingOptions = {},
  ) {
    this.lifetimeMs = options.cacheLifetimeMs ?? DAY_MS;
    this.workshop = new Workshop(sources, options);
    this.cache = new RenderCache(options.cache, this.lifetimeMs);
  }

  async render(request: RenderRequest): Promise<RenderResult> {
    return this.renderOpened(await this.open(request), request);
  }

  /** The `inputs` that a render would report. It runs no tool. */
  async inputs(request: RenderRequest): Promise<string> {
    const opened = await this.open(request);
    return inputsDigest(opened, await this.plan(opened, request));
  }

  /** The parameters that each source's plugin announces. */
  async parameters(request: RenderRequest): Promise<ParameterAnnouncement[][]> {
    const planned = await this.plan(await this.open(request), request);
    return Promise.all(planned.map(async (source) => (await source?.plan.parameters?.()) ?? []));
  }

  /** Which tool renders one of the sources, and what can be set in it. */
  async details(request: RenderRequest, index: number): Promise<SourceDetails> {
    const opened = await this.open(request);
    const own = opened[index];
    if (!own) throw new InvalidSource(`there is no source at index ${index}`);
    const { plugins, ...surroundings } = this.surroundingsOf(request);
    return detailsOf(await contextOf(own, opened, surroundings), plugins);
  }

  /** Access and signatures are checked on opening, so no cache can stand in for them. */
  private open(request: RenderRequest): Promise<OpenSource[]> {
    const { trust, target } = request;
    const { repositoryAt } = new OtherRepositories(this.sources, request);
    const opened = request.sources.map(async ({ source, revision, repository }, index) => {
      const { chart, helm: { passCredentials } = {} } = source;
      const signatures = signatureCheckOf(target, source, index);
      const notBefore = chart
        ? await this.cache.lastHardRefresh([source.repoURL, chart, revision], request.uncached)
        : 0;
      const opening = { revision, chart, passCredentials, notBefore, repositoryAt, signatures };
      return { source, ...(await this.sources.open({ repository, trust }, opening)) };
    });
    return Promise.all(opened);
  }

  /** Succeeds for all the sources, or fails. */
  async renderOpened(opened: readonly OpenSource[], request: RenderOptions): Promise<RenderResult> {
    const planned = await this.plan(opened, request);
    const active = planned.filter((source) => source !== undefined);
    const inputKey = digestOf(active.map(({ key }) => key));
    const description = {
      inputs: inputsDigest(opened, planned),
      sources: opened.map((own, index) => describe(own, planned[index], active, request.target, index)),
    };
    if (!request.uncached && request.knownKey?.startsWith(`${inputKey}.`)) {
      for (const { type } of active) this.options.onSource?.(type, 'known');
      return { key: request.knownKey, ...description };
    }
    const manifests = (await Promise.all(active.map((source) => this.manifestsOf(source, request)))).flat();
    // The same inputs can give another output, as when a chart with random values is rendered on a hard refresh.
    return { key: `${inputKey}.${digestOf(manifests).slice(0, 16)}`, ...description, manifests };
  }

  private plan(opened: readonly OpenSource[], request: RenderOptions): Promise<(KeyedSource | undefined)[]> {
    const surroundings = this.surroundingsOf(request);
    return Promise.all(
      opened.map(async (own) => {
        const planned = await planSource(own, opened, surroundings);
        return planned && { ...planned, key: this.keyOf(planned) };
      }),
    );
  }

  private surroundingsOf(request: RenderOptions): Surroundings {
    const { target, tools, trust, uncached } = request;
    const others = new OtherRepositories(this.sources, request);
    const plugins = this.options.plugins ?? NO_PLUGINS;
    return { target, tools, trust, uncached, others, workshop: this.workshop, plugins };
  }

  private keyOf({ type, plan, observations }: PlannedSource): string {
    const key = digestOf([KEY_VERSION, type, plan.recipe, observations]);
    if (!plan.expires) return key;
    // Each key turns over at a time of its own, so that a fleet is not rendered all at once.
    const offset = Buffer.from(key, 'base64url').readUInt32BE();
    return `${key}-${Math.floor((Date.now() + offset) / this.lifetimeMs)}`;
  }

  private manifestsOf({ key, type, plan }: KeyedSource, { uncached = false }: RenderOptions): Promise<string[]> {
    const render = async (): Promise<string[]> => {
      this.options.onSource?.(type, 'rendered');
      return (await plan.run()).map((object) => stringifyJson(object));
    };
    const onHit = (): void => this.options.onSource?.(type, 'cached');
    return this.cache.manifestsOf({ key: `render/${key}`, uncached, render, onHit });
  }
}

function inputsDigest(opened: readonly OpenSource[], planned: readonly (PlannedSource | undefined)[]): string {
  const active = planned.filter((source) => source !== undefined);
  return digestOf([opened.map(({ source }) => source), active.map(({ observations }) => observations)]);
}

function signatureCheckOf(target: RenderTarget, source: ApplicationSource, index: number): SignatureCheck | undefined {
  const requirement = target.signatures?.bySource[index];
  if (!target.signatures || !requirement) return undefined;
  const query = { revision: source.targetRevision ?? '', tagPrefix: source.tagPrefix };
  return { ...requirement, publicKeys: target.signatures.publicKeys, query };
}

function describe(
  own: OpenSource,
  planned: PlannedSource | undefined,
  all: readonly PlannedSource[],
  { signatures }: RenderTarget,
  index: number,
): RenderedSource {
  const paths = all.flatMap(({ reads }) => reads.flatMap(([from, inputs]) => (from === own ? [...inputs.reads] : [])));
  return {
    type: planned?.type,
    revision: own.revision,
    // Every commit has a signature of its own to check.
    reads: signatures?.bySource[index] ? undefined : coveringPaths(paths),
    usesClusterApis: planned?.plan.usesClusterApis ?? false,
    warnings: planned?.warnings.length ? planned.warnings : undefined,
  };
}
