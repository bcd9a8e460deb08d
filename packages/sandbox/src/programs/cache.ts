import { homedir, userInfo } from 'node:os';
import { delimiter, join } from 'node:path';

/** The folder that holds a link to each program that Windlass has installed. */
export function programsDir(home = homedir()): string {
  return join(process.env.XDG_CACHE_HOME || join(home, '.cache'), 'windlass', 'bin');
}

/** Adds it at the end, so that the user's own programs win. */
export function addProgramsToPath(): void {
  process.env.PATH = [process.env.PATH, ...new Set([programsDir(), programsDir(accountHome())])].join(delimiter);
}

/** A job that is given a `HOME` of its own, to keep its logins apart, need not install everything again. */
function accountHome(): string | undefined {
  try {
    return userInfo().homedir;
  } catch {
    // A container may run as a user that has no account.
    return undefined;
  }
}
