// What processes and their descendants use, from Linux's /proc.
import { readFileSync } from 'node:fs';

const TICKS_A_SECOND = 100;

/** Empty for a process that has just ended. */
function read(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function withDescendants(pid) {
  const children = read(pid, `task/${pid}/children`).match(/\d+/g) ?? [];
  return [pid, ...children.flatMap(withDescendants)];
}

const total = (pids, valueOf) => pids.flatMap(withDescendants).reduce((sum, pid) => sum + valueOf(pid), 0);

/** With that of the children that they have waited for. */
export function cpuSeconds(pids) {
  return total(pids, (pid) => {
    const [user = 0, system = 0, childUser = 0, childSystem = 0] = read(pid, 'stat')
      .split(') ')
      .at(-1)
      .split(' ')
      .slice(11, 15)
      .map(Number);
    return (user + system + childUser + childSystem) / TICKS_A_SECOND;
  });
}

/** Proportional set size, which counts a shared page once. */
export function mebibytes(pids) {
  return total(pids, (pid) => Number(/^Pss: +(\d+)/m.exec(read(pid, 'smaps_rollup'))?.[1] ?? 0) / 1024);
}
