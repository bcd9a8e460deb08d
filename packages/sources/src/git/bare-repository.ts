import { mkdirSync, writeFileSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Facilities } from '../facilities.ts';
import { runProgram } from '../program/run.ts';
import { removeFolder } from '../work-folder.ts';
import { gitEnvironment } from './command.ts';
import { ObjectReader } from './object-reader.ts';

const LEFTOVER = /(^|\/)\.?tmp[_-]|\.(lock|keep)$/;

/** The folder of a mirror. Whoever writes to it sees to it that nobody else does at the same time. */
export class BareRepository {
  readonly gitDir: string;
  readonly objects: ObjectReader;

  constructor(private readonly facilities: Facilities) {
    // All that `git init --bare` does for us, without the process.
    this.gitDir = facilities.work.create('mirror');
    for (const folder of ['objects/pack', 'refs']) mkdirSync(join(this.gitDir, folder), { recursive: true });
    writeFileSync(join(this.gitDir, 'HEAD'), 'ref: refs/heads/main\n');
    writeFileSync(join(this.gitDir, 'config'), '[core]\n\tbare = true\n');
    this.objects = new ObjectReader(this.gitDir, facilities.limits.of('fileBytes'));
  }

  /** Refuses a pack that is damaged, or that refers to anything that neither it nor the repository holds. */
  async addPack(pack: Buffer): Promise<void> {
    await this.git(['index-pack', '--stdin', '--fix-thin', '--strict', '--threads=1'], pack);
  }

  /** Merges the small packs, leaving the large ones alone. */
  async repack(): Promise<void> {
    await this.git(['repack', '--geometric=2', '-d', '-n', '--quiet']);
    // It would keep the old packs open, and their space taken.
    this.objects.close();
  }

  async measure(): Promise<number> {
    const folder = join(this.gitDir, 'objects/pack');
    // A temporary file may be renamed between the listing and the look at it.
    const files = await Promise.allSettled((await readdir(folder)).map((name) => stat(join(folder, name))));
    return files.reduce((sum, file) => sum + (file.status === 'fulfilled' ? file.value.size : 0), 0);
  }

  /** Removes the locks and half-written packs of a git that was stopped. */
  async removeLeftovers(): Promise<void> {
    const leftovers = (await readdir(this.gitDir, { recursive: true })).filter((path) => LEFTOVER.test(path));
    await Promise.all(leftovers.map((path) => rm(join(this.gitDir, path), { force: true, recursive: true })));
  }

  async remove(): Promise<void> {
    this.objects.close();
    await removeFolder(this.gitDir);
  }

  git(args: string[], input?: Buffer): Promise<Buffer> {
    const invocation = { program: 'git', args, input, cwd: this.gitDir, env: gitEnvironment(this.gitDir) };
    return runProgram(invocation, this.facilities.limits);
  }
}
