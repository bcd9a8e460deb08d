import { execFile } from 'node:child_process';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Packages } from './catalog.ts';

function run(program: string, args: string[], options: { cwd?: string; signal?: AbortSignal }): Promise<unknown> {
  return promisify(execFile)(program, args, { ...options, env: process.env, maxBuffer: Infinity });
}

/** A way to get a package without root. It takes its servers from the machine's own configuration. */
export interface Installer {
  source: string;
  packages: keyof Packages;
  /** The program that it works through. */
  tool: string;
  /** Unpacks a package under the empty folder `dir`, and returns the folders that hold its programs. */
  unpack(name: string, dir: string, signal?: AbortSignal): Promise<string[]>;
}

const conda: Installer = {
  source: 'conda-forge',
  packages: 'conda',
  tool: 'micromamba',
  async unpack(name, dir, signal) {
    const prefix = join(dir, 'env');
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    await run('micromamba', ['create', '--yes', '--prefix', prefix, ...channel, name], { signal });
    return [join(prefix, 'bin')];
  },
};

const debian: Installer = {
  source: "the system's package archive",
  packages: 'debian',
  tool: 'apt-get',
  async unpack(name, dir, signal) {
    await unpackFromDebian(name, dir, { signal });
    return [join(dir, 'usr/bin'), join(dir, 'usr/sbin')];
  },
};

const DOWNLOAD_WHAT_IS_MISSING = [
  'install',
  '--download-only',
  '--reinstall',
  '--no-install-recommends',
  '--yes',
  '--option',
  'Debug::NoLocking=true',
];

/** Unpacks a package under `dir` and, if asked, those that it needs and the system lacks. The system is left as it is. */
export async function unpackFromDebian(
  name: string,
  dir: string,
  { withDependencies, signal }: { withDependencies?: boolean; signal?: AbortSignal },
): Promise<void> {
  const work = join(dir, 'apt');
  await mkdir(join(work, 'lists', 'partial'), { recursive: true });
  await writeFile(join(work, 'apt.conf'), PRIVATE_APT);
  const folders = ['--option', `Dir::State::Lists=${join(work, 'lists')}`, '--option', `Dir::Cache=${work}`];
  const apt = (...args: string[]): Promise<unknown> =>
    run('apt-get', ['--quiet', '--config-file', 'apt.conf', ...folders, ...args], { cwd: work, signal });

  // An update fails if any one source does, which matters only if the download then fails too.
  const [update] = await Promise.allSettled([apt('update')]);
  const download = withDependencies
    ? [...DOWNLOAD_WHAT_IS_MISSING, '--option', `Dir::Cache::Archives=${work}`]
    : ['download'];
  await apt(...download, name).catch((error: unknown) => {
    throw update.status === 'rejected' ? update.reason : error;
  });
  const archives = (await readdir(work)).filter((file) => file.endsWith('.deb'));
  for (const archive of archives) await run('dpkg-deb', ['--extract', archive, dir], { cwd: work, signal });
  await rm(work, { recursive: true });
}

// The system's package lists may be empty or stale, and only root can renew them, so apt is given lists of its own.
// The hooks cleared here would act on the system's.
const PRIVATE_APT = `
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
Acquire::Languages "none";
`;

/** In the order in which they are tried. */
export const INSTALLERS = [conda, debian];
