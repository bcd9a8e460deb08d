import { InvalidSource } from '../failures.ts';
import type { Opening } from '../origin.ts';
import type { Remote } from '../remote/remote.ts';
import { Memo } from '../sharing/memo.ts';
import type { Listing, Store } from '../tree/store.ts';
import { parseConfigFile } from './config-file.ts';
import { downloadLfs, lfsPointerIn } from './lfs.ts';
import { Mirror } from './mirror.ts';
import { parseTree, type Commit } from './objects.ts';
import { submoduleUrl } from './submodules.ts';

const MAX_SUBMODULE_DEPTH = 10;

// Shared by all mirrors, which is safe: the only way to an id is through a commit that one was allowed to open.
const listings = new Memo<Listing>({ capacity: 200_000, weigh: (listing) => listing.size });
const blobs = new Memo<Buffer>({ capacity: 8e6, weigh: (blob) => blob.length + 200 });

export function listTree(mirror: Mirror, remote: Remote, id: string): Promise<Listing> {
  return listings.get(id, async () => parseTree(await mirror.read(remote, id, 'a folder')));
}

/** The files of one commit. */
export class GitStore implements Store {
  readonly rootId: string;
  readonly scope?: string;

  static async open(remote: Remote, id: string, repositoryAt: Opening['repositoryAt'], depth = 0): Promise<GitStore> {
    const mirror = Mirror.of(remote);
    return new GitStore(mirror, remote, await mirror.commit(remote, id), repositoryAt, depth);
  }

  /** Of a commit whose files are in the mirror already. */
  static of(remote: Remote, commit: Commit, repositoryAt: Opening['repositoryAt']): GitStore {
    return new GitStore(Mirror.of(remote), remote, commit, repositoryAt, 0);
  }

  private constructor(
    private readonly mirror: Mirror,
    private readonly remote: Remote,
    readonly commit: Commit,
    private readonly repositoryAt: Opening['repositoryAt'],
    private readonly depth: number,
  ) {
    this.rootId = commit.treeId;
    if (remote.repository.enableLfs) this.scope = `LFS of ${remote.shown} `;
  }

  list(folderId: string): Promise<Listing> {
    return listTree(this.mirror, this.remote, folderId);
  }

  async read(id: string, path: string): Promise<Buffer> {
    const blob = await this.blob(id, path);
    const pointer = this.remote.repository.enableLfs ? lfsPointerIn(blob) : undefined;
    if (!pointer) return blob;
    // Unlike an object's id, a pointer can be written by anybody who knows it, so it proves no access.
    return blobs.get(`${this.remote.id} ${pointer.oid}`, async () =>
      downloadLfs(await this.lfsServer(), pointer, path),
    );
  }

  async openSubmodule(path: string, commit: string): Promise<Store | undefined> {
    if (!this.remote.facilities.settings.submodules) return undefined;
    if (this.depth === MAX_SUBMODULE_DEPTH)
      throw new InvalidSource(`submodules nest over ${this.depth} deep at ${path}`);
    const url = submoduleUrl(await this.rootFile('.gitmodules'), path, this.remote.url);
    if (!url) return undefined;
    return GitStore.open(this.remote.beside(this.repositoryAt(url)), commit, this.repositoryAt, this.depth + 1);
  }

  private async lfsServer(): Promise<{ remote: Remote; isServer: boolean }> {
    const sections = parseConfigFile(await this.rootFile('.lfsconfig'));
    const url = sections.findLast(({ name }) => name === 'lfs')?.values.get('url');
    if (!url) return { remote: this.remote, isServer: false };
    return { remote: this.remote.beside(this.repositoryAt(url)), isServer: true };
  }

  private blob(id: string, path: string): Promise<Buffer> {
    return blobs.get(id, () => this.mirror.read(this.remote, id, path));
  }

  private async rootFile(name: string): Promise<string> {
    const entry = (await this.list(this.rootId)).get(name);
    return entry?.kind === 'file' ? (await this.blob(entry.id, name)).toString() : '';
  }
}
