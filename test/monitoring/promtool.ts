import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { providePrograms } from '@windlass/sandbox';

export const providePromtool = () => providePrograms({ required: ['promtool'], report: console.log });

/** Returns `{status, output}`, whatever the status. */
export function promtool(args, input = undefined) {
  const { status, stdout, stderr } = spawnSync('promtool', args, { input, env: process.env, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

/** Runs it on a file that holds `document`. */
export function promtoolOn(args, document) {
  const dir = mkdtempSync(join(tmpdir(), 'promtool-'));
  try {
    writeFileSync(join(dir, 'input.json'), JSON.stringify(document));
    return promtool([...args, join(dir, 'input.json')]);
  } finally {
    rmSync(dir, { recursive: true });
  }
}
