/** Signals a program that was started as the leader of a process group, and all its children. */
export function signalGroup(leader: number | undefined, signal: NodeJS.Signals): void {
  try {
    if (leader) process.kill(-leader, signal);
  } catch {
    // It has ended already.
  }
}
