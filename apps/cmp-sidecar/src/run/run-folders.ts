import { writeFileSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, readdir, readFile, realpath, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { signalGroup } from '@windlass/sources';
import { processStatus } from '../process-status.ts';

const LEADER_FILE = 'leader';

export interface RunFolder {
  /** For the copy of the repository. */
  files: string;
  /** For whatever else the run writes. */
  scratch: string;
  /** Notes the process group that runs here, so that it can be ended even if the sidecar is killed. */
  record: (leader: number) => void;
}

/** Private folders with names that cannot be guessed, one for each run. */
export class RunFolders {
  private constructor(readonly root: string) {}

  /** Ends what an earlier process left running there, and starts from an empty folder. */
  static async open(root: string): Promise<RunFolders> {
    await mkdir(root, { recursive: true, mode: 0o700 });
    for (const name of await readdir(root)) {
      await endLeftoverGroup(join(root, name));
      await remove(join(root, name));
    }
    return new RunFolders(await realpath(root));
  }

  async borrow<T>(work: (folder: RunFolder) => Promise<T>): Promise<T> {
    const folder = await mkdtemp(join(this.root, 'run-'));
    const [files, scratch] = [join(folder, 'repository'), join(folder, 'tmp')];
    const record = (leader: number): void => writeFileSync(join(folder, LEADER_FILE), identityOf(leader));
    try {
      await Promise.all([mkdir(files), mkdir(scratch)]);
      return await work({ files, scratch, record });
    } finally {
      await remove(folder);
    }
  }
}

/** A number is given to another process in time. With its start time, it names only one. */
function identityOf(pid: number): string {
  return `${pid} ${processStatus(pid, 'startTime') ?? 'unknown'}`;
}

async function endLeftoverGroup(folder: string): Promise<void> {
  const recorded = await readFile(join(folder, LEADER_FILE), 'utf8').catch(() => '');
  const leader = Number(/^(\d+) \d+$/.exec(recorded)?.[1]);
  if (leader > 1 && identityOf(leader) === recorded) signalGroup(leader, 'SIGKILL');
}

/** Tools such as Go's leave read-only folders behind. One that still will not go is tried again at the next start. */
async function remove(folder: string): Promise<void> {
  const attempt = (): Promise<void> => rm(folder, { recursive: true, force: true, maxRetries: 2 });
  await attempt()
    .catch(() => makeWritable(folder).then(attempt))
    .catch(() => undefined);
}

async function makeWritable(folder: string): Promise<void> {
  await chmod(folder, 0o700);
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) await makeWritable(join(folder, entry.name));
  }
}
