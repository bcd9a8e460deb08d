import { hash } from 'node:crypto';
import type { Repository, RevisionMetadata, Trust } from '@windlass/model';
import { Archive } from './archive/archive.ts';
import { shelvedArchive } from './archive/shelved-archive.ts';
import { checkAccess, isRegistry, refNamesOf } from './contents.ts';
import type { Facilities, HostRequest, SourceSettings } from './facilities.ts';
import { RevisionNotFound } from './failures.ts';
import { containsCommit } from './git/ancestry.ts';
import { commitMetadata } from './git/commit-metadata.ts';
import { git, pathsChangedBetween } from './git/git-origin.ts';
import { isMerge, openMerge, previewMerge, type MergePreview } from './git/merge.ts';
import { listCharts, helmRepository } from './helm/helm-origin.ts';
import type { ListedChart } from './helm/index-file.ts';
import { Limits } from './limits.ts';
import { ociArtifact, ociCharts } from './oci/oci-origins.ts';
import { Registry } from './oci/registry.ts';
import type { Opening, Origin, RevisionQuery, Snapshot } from './origin.ts';
import { httpUrl } from './remote/connection.ts';
import { send } from './remote/http.ts';
import { gitLogin, storedLogin } from './remote/login.ts';
import { Remote } from './remote/remote.ts';
import { Shelf } from './sharing/shelf.ts';
import { SingleFlight } from './sharing/single-flight.ts';
import type { Tree } from './tree/tree.ts';
import { WorkFolder } from './work-folder.ts';

const TIDY_EVERY_MS = 60_000;

export const DEFAULT_SOURCE_SETTINGS: SourceSettings = {
  allowFileUrls: false,
  allowOutwardLinks: false,
  submodules: true,
  ociLayerTypes: [
    'application/vnd.oci.image.layer.v1.tar',
    'application/vnd.oci.image.layer.v1.tar+gzip',
    'application/vnd.cncf.helm.chart.content.v1.tar+gzip',
  ],
};

export interface SourcesOptions {
  /** An existing folder that nobody else writes to. */
  workDir: string;
  settings?: Partial<SourceSettings>;
  limits?: Limits;
  onRequest?: (request: HostRequest) => void;
}

/** A repository, with the credentials and the trust that one request has for it. */
export interface Access {
  repository: Repository;
  trust: Trust;
}

export type RevisionAnswer = { revision: string } | { error: string };

/** Every repository that one process reads, whatever its kind. */
export class Sources {
  readonly limits: Limits;
  readonly work: WorkFolder;
  private readonly facilities: Facilities;
  private readonly tidying: NodeJS.Timeout;

  constructor({ workDir, settings, limits = new Limits(), onRequest = () => undefined }: SourcesOptions) {
    const shelf = new Shelf(limits);
    this.limits = limits;
    this.work = new WorkFolder(workDir);
    this.facilities = {
      settings: { ...DEFAULT_SOURCE_SETTINGS, ...settings },
      limits,
      work: this.work,
      shelf,
      unpacking: new SingleFlight(),
      onRequest,
    };
    this.tidying = setInterval(() => void shelf.tidy(), TIDY_EVERY_MS).unref();
  }

  /** Answers all the queries from one lookup, which starts after the call. */
  resolveAll(access: Access, queries: readonly RevisionQuery[]): Promise<RevisionAnswer[]> {
    const remote = this.remoteOf(access);
    const answer = async (query: RevisionQuery): Promise<RevisionAnswer> => {
      try {
        return { revision: await originOf(remote, query.chart).resolve(remote, query) };
      } catch (error) {
        if (error instanceof RevisionNotFound) return { error: error.message };
        throw error;
      }
    };
    return Promise.all(queries.map(answer));
  }

  resolve(access: Access, query: RevisionQuery): Promise<string> {
    const remote = this.remoteOf(access);
    return originOf(remote, query.chart).resolve(remote, query);
  }

  async open(access: Access, opening: Opening): Promise<Snapshot> {
    const remote = this.remoteOf(access);
    const origin = originOf(remote, opening.chart);
    const isUnmade = origin === git && isMerge(opening.revision);
    const snapshot = await (isUnmade ? openMerge(remote, opening) : origin.open(remote, opening));
    if (!this.facilities.settings.allowOutwardLinks) await snapshot.tree.refuseOutwardLinks();
    return snapshot;
  }

  /** The files that differ between two commits, or undefined if any may. */
  changedPaths(access: Access, from: string, to: string): Promise<string[] | undefined> {
    return pathsChangedBetween(this.remoteOf(access), from, to);
  }

  /** What merging a revision into a branch would give. Nothing is written to the repository. */
  previewMerge(access: Access, revision: string, into?: string): Promise<MergePreview> {
    return previewMerge(this.remoteOf(access), revision, into);
  }

  commitMetadata(access: Access, revision: string): Promise<RevisionMetadata> {
    return commitMetadata(this.remoteOf(access), revision);
  }

  containsCommit(access: Access, revision: string, commit: string): Promise<boolean> {
    return containsCommit(this.remoteOf(access), revision, commit);
  }

  async artifactAnnotations(access: Access, revision: string): Promise<Record<string, string>> {
    const remote = this.remoteOf(access);
    const digest = await ociArtifact.resolve(remote, { revision });
    const manifest = await remote.measure('digest-metadata', revision, () => new Registry(remote).manifest(digest));
    return manifest?.annotations ?? {};
  }

  /** The files of a gzipped tar that a person sent, and a digest that names them. */
  async unpackUpload(content: Buffer): Promise<{ id: string; tree: Tree }> {
    const id = hash('sha256', content);
    const packed = { name: 'the upload', bytes: [content], isGzipped: true, isChart: false };
    const tree = await shelvedArchive(this.facilities, { key: `upload ${id}` }, () =>
      Archive.unpack(packed, this.facilities),
    );
    await tree.refuseOutwardLinks();
    return { id, tree };
  }

  checkAccess(access: Access): Promise<void> {
    return checkAccess(this.remoteOf(access));
  }

  refNames(access: Access): Promise<{ branches: string[]; tags: string[] }> {
    return refNamesOf(this.remoteOf(access));
  }

  registryTags(access: Access): Promise<string[]> {
    return new Registry(this.remoteOf(access)).versions();
  }

  /** None for a registry, which has no index. */
  async charts(access: Access): Promise<ListedChart[]> {
    const remote = this.remoteOf(access);
    return isRegistry(remote) ? [] : listCharts(remote);
  }

  /** A single file at an HTTP address. */
  async download(access: Access): Promise<Buffer> {
    const remote = this.remoteOf(access);
    return (await send(remote, { url: httpUrl(remote.url), headers: { authorization: storedLogin(remote) } })).bytes();
  }

  /** The Authorization header that a repository's credentials come to, if any. */
  authorizationFor(access: Access): Promise<string | undefined> {
    return gitLogin(this.remoteOf(access));
  }

  /** The files of a packed chart that lies in another. `id` names its content. */
  unpackChart(id: string, name: string, content: Buffer): Promise<Tree> {
    const packed = { name, bytes: [content], isGzipped: true, isChart: true };
    return shelvedArchive(this.facilities, { key: `packed ${id}` }, () => Archive.unpack(packed, this.facilities));
  }

  async close(): Promise<void> {
    clearInterval(this.tidying);
    await this.facilities.shelf.clear();
  }

  private remoteOf({ repository, trust }: Access): Remote {
    return new Remote(repository, trust, this.facilities);
  }
}

function originOf({ url, repository }: Remote, chart: string | undefined): Origin {
  if (url.startsWith('oci://')) return ociArtifact;
  if (!chart) return git;
  return repository.enableOCI || !url.includes('://') ? ociCharts : helmRepository;
}
