import { execFile } from 'node:child_process';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { toYaml } from '@windlass/manifest';

const IDENTITY = ['-c', 'user.name=Tester', '-c', 'user.email=tester@example.com'];

/** A repository on the git host. A commit to its folder is served at once. */
export class Repo {
  /** The last commit made through `commit`. */
  head;
  /** The path and query of each request that the host has had for it. */
  requests = [];
  /** While true, the host answers `downStatus` for it. */
  isDown = false;
  downStatus = 503;

  constructor(
    readonly dir,
    readonly url,
  ) {}

  async init() {
    await mkdir(this.dir);
    await this.git('init', '--initial-branch=main');
  }

  /** `write` maps paths to text, to an object, or to a list of objects. Resolves to the commit's id. */
  async commit({ write = {}, remove = [], message = 'Change' } = {}) {
    for (const path of remove) await rm(join(this.dir, path), { recursive: true });
    for (const [path, contents] of Object.entries(write)) {
      await mkdir(dirname(join(this.dir, path)), { recursive: true });
      const text = typeof contents === 'string' ? contents : [contents].flat().map(toYaml).join('---\n');
      await writeFile(join(this.dir, path), text);
    }
    await this.git('add', '--all');
    // A large commit sets off a repack, which must not go on behind a measurement.
    await this.git('-c', 'gc.autoDetach=false', 'commit', '--quiet', '--allow-empty', '--message', message);
    return (this.head = await this.git('rev-parse', 'HEAD'));
  }

  /** Runs git in it, untouched by the developer's own settings, and resolves to the output. */
  async git(...args) {
    const options = { cwd: this.dir, env: { PATH: process.env.PATH } };
    return (await promisify(execFile)('git', [...IDENTITY, ...args], options)).stdout.trim();
  }
}
