import { existsSync } from 'node:fs';
import pLimit from 'p-limit';
import { CopyDamaged, RepositoryUnreadable, RevisionNotFound } from '../failures.ts';
import type { Remote } from '../remote/remote.ts';
import { FreshLookups } from '../sharing/fresh-lookups.ts';
import { Memo } from '../sharing/memo.ts';
import type { Shelved } from '../sharing/shelf.ts';
import { BareRepository } from './bare-repository.ts';
import { runGitAt } from './command.ts';
import type { GitObject } from './object-reader.ts';
import { parseCommit, type Commit } from './objects.ts';
import { isCommitId, parseRefs, type Refs } from './refs.ts';
import { advertisementOverHttp, packOverHttp, type Advertisement } from './smart-http.ts';
import { transportOf } from './transport.ts';

const FETCH = ['fetch', '--quiet', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules'];
const EVERYTHING = ['+refs/heads/*:refs/heads/*', '+refs/tags/*:refs/tags/*'];
const MAX_HAVES = 32;
const FETCHES_PER_REPACK = 30;

/** The commits of one repository, as far as they were asked for, fetched with one set of credentials. */
export class Mirror implements Shelved {
  bytes = 0;
  isSpoilt = false;
  private readonly bare: BareRepository;
  private readonly lookups = new FreshLookups<Advertisement>();
  private readonly commits = new Memo<Commit>({ capacity: 200 });
  private readonly writing = pLimit(1);
  private advertised?: Advertisement;
  /** The latest commits that were fetched, newest first. */
  private haves: string[] = [];
  private fetches = 0;

  static of(remote: Remote): Mirror {
    transportOf(remote);
    const { shelf } = remote.facilities;
    return shelf.find(remote.id, Mirror) ?? shelf.put(remote.id, new Mirror(remote));
  }

  constructor(remote: Remote) {
    this.bare = new BareRepository(remote.facilities);
  }

  /** The refs as they are now. */
  async refs(remote: Remote): Promise<Refs> {
    return (await this.lookUp(remote)).refs;
  }

  /** The latest refs that anybody saw, provided that one of them leads to the commit. */
  async refsWith(remote: Remote, commit: string): Promise<Refs> {
    return (await this.advertisementWith(remote, commit)).refs;
  }

  /** `id` may be abbreviated. The commit is fetched if need be. */
  commit(remote: Remote, id: string): Promise<Commit> {
    return this.commits.get(id, async () => {
      const object = await this.obtain(remote, id, 'commit');
      return parseCommit(object.id, this.contentOf(remote, object, `commit ${id}`));
    });
  }

  async tag(remote: Remote, id: string): Promise<Buffer> {
    return this.contentOf(remote, await this.obtain(remote, id, 'tag'), `tag ${id}`);
  }

  /** An object that a commit in the mirror leads to. */
  async read(remote: Remote, id: string, path: string): Promise<Buffer> {
    const object = await this.find(remote, id);
    if (!object) throw this.spoil(remote);
    return this.contentOf(remote, object, path);
  }

  discard(): Promise<void> {
    return this.bare.remove();
  }

  /** Runs a git command that works on what has been fetched, and may add objects. */
  git(args: string[]): Promise<Buffer> {
    return this.writing(() => this.bare.git(args));
  }

  lookUp(remote: Remote): Promise<Advertisement> {
    return this.lookups.run('refs', async () => {
      this.advertised = await remote.measure('ls-remote', '', () => this.listRefs(remote));
      return this.advertised;
    });
  }

  private async listRefs(remote: Remote): Promise<Advertisement> {
    if (transportOf(remote) === 'http') return advertisementOverHttp(remote);
    const output = await runGitAt(remote, { gitDir: this.bare.gitDir, options: ['ls-remote', '--symref'] });
    const text = output.toString();
    return { refs: parseRefs(text.split('\n')), defaultRef: /^ref: (\S+)\tHEAD$/m.exec(text)?.[1] };
  }

  private async advertisementWith(remote: Remote, id: string): Promise<Advertisement> {
    return this.advertised && advertises(this.advertised, id) ? this.advertised : this.lookUp(remote);
  }

  private async obtain(remote: Remote, id: string, type: string): Promise<GitObject> {
    const find = (): Promise<GitObject | undefined> => this.find(remote, `${id}^{${type}}`);
    const object = (await find()) ?? (await this.writing(async () => (await find()) ?? this.fetch(remote, id, find)));
    if (!object) throw new RevisionNotFound(`${remote.shown} has no branch, tag or commit "${id}"`);
    return object;
  }

  private async fetch<T>(remote: Remote, id: string, find: () => Promise<T>): Promise<T> {
    if (this.fetches === 0) await remote.facilities.shelf.makeRoom();
    const advertisement = await this.advertisementWith(remote, id);
    try {
      await remote.measure('fetch', id, () => this.transfer(remote, id, advertisement));
      await this.checkSize(remote);
    } catch (error) {
      await this.recover(remote);
      throw error;
    }
    const found = await find();
    if (found && isCommitId(id)) this.haves = [id, ...this.haves].slice(0, MAX_HAVES);
    // A repack that fails costs only speed, and the next one makes up for it.
    if (++this.fetches % FETCHES_PER_REPACK === 0) this.writing(() => this.bare.repack()).catch(() => undefined);
    return found;
  }

  /** Takes the cheapest way that can work. */
  private async transfer(remote: Remote, id: string, advertisement: Advertisement): Promise<void> {
    const { endpoint } = advertisement;
    const { depth } = remote.repository;
    const isTip = advertises(advertisement, id);
    if (isTip && !depth && (await this.extend(remote, id, advertisement))) return;

    const options = [...FETCH, ...(depth && depth > 0 ? [`--depth=${depth}`] : [])];
    const command = { gitDir: this.bare.gitDir, endpoint, watch: () => this.checkSize(remote) };
    const fetchEverything = (): Promise<Buffer> =>
      runGitAt(remote, { ...command, options: [...options, '--prune'], refspecs: EVERYTHING });
    const fetchOne = (): Promise<Buffer> =>
      runGitAt(remote, { ...command, options, refspecs: [`+${id}:refs/last`] }).catch((error: unknown) => {
        // Not every host hands out a commit that is no ref's tip.
        if (isTip || !(error instanceof RepositoryUnreadable)) throw error;
        return fetchEverything();
      });
    await (isCommitId(id) ? fetchOne() : fetchEverything());
  }

  /** Adds the commits that follow those we have. If that fails git gets its turn, and tells what is wrong. */
  private async extend(remote: Remote, want: string, { endpoint }: Advertisement): Promise<boolean> {
    if (!endpoint || this.haves.length === 0) return false;
    try {
      const pack = await packOverHttp(remote, endpoint, { want, haves: this.haves });
      if (pack) await this.bare.addPack(pack);
      return pack !== undefined;
    } catch {
      await this.bare.removeLeftovers();
      return false;
    }
  }

  private async checkSize(remote: Remote): Promise<void> {
    this.bytes = await this.bare.measure();
    remote.facilities.limits.check('repositoryBytes', this.bytes, `the size of ${remote.shown}`);
  }

  private async recover(remote: Remote): Promise<void> {
    if (!existsSync(this.bare.gitDir)) throw this.spoil(remote);
    if (this.bytes <= remote.facilities.limits.of('repositoryBytes')) return this.bare.removeLeftovers();
    this.isSpoilt = true;
    this.bytes = 0;
    await this.bare.remove();
  }

  private find(remote: Remote, name: string): Promise<GitObject | undefined> {
    return this.bare.objects.read(name).catch((error: unknown) => Promise.reject(this.spoil(remote, error)));
  }

  private contentOf(remote: Remote, { content }: GitObject, what: string): Buffer {
    if (!content) throw remote.facilities.limits.exceeded('fileBytes', what);
    return content;
  }

  private spoil(remote: Remote, cause?: unknown): CopyDamaged {
    this.isSpoilt = true;
    return new CopyDamaged(remote.shown, { cause });
  }
}

function advertises({ refs }: Advertisement, id: string): boolean {
  for (const { commit, tag } of refs.values()) if (commit === id || tag === id) return true;
  return false;
}
