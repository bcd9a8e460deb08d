/** The files that a commit changed, ready to be held against what many renders read. */
export class ChangedPaths {
  readonly #files: Set<string>;
  readonly #filesAndFolders: Set<string>;

  constructor(paths: readonly string[]) {
    this.#files = new Set(paths);
    this.#filesAndFolders = new Set(paths.flatMap(withAncestors));
  }

  /** A changed ancestor counts too: it is a link or a submodule that the path leads through. */
  touch(reads: readonly string[]): boolean {
    return reads.some((read) => {
      const path = read === '.' ? '' : read;
      return this.#filesAndFolders.has(path) || this.#isBelowAFile(path);
    });
  }

  #isBelowAFile(path: string): boolean {
    for (let end = path.indexOf('/'); end > 0; end = path.indexOf('/', end + 1)) {
      if (this.#files.has(path.slice(0, end))) return true;
    }
    return false;
  }
}

function withAncestors(path: string): string[] {
  const segments = path.split('/');
  return ['', ...segments.map((_, index) => segments.slice(0, index + 1).join('/'))];
}
