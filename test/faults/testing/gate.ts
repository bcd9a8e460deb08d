import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { eventually } from '../../support/index.ts';

const SCRIPT = `
  echo $$ >> "$ARGOCD_ENV_GATE.runs"
  sed '/^---$/q' all.yaml
  while [ -e "$ARGOCD_ENV_GATE" ]; do sleep 0.1; done
  sed '1,/^---$/d' all.yaml`;

/** Prints the first manifest, waits while its gate is shut, and prints the rest. */
export const GATED_PLUGIN = {
  kind: 'ConfigManagementPlugin',
  metadata: { name: 'gated' },
  spec: { generate: { command: ['sh', '-c', SCRIPT] } },
};

/** Holds up the renders of the applications that have its `source`. */
export class Gate {
  readonly #path;

  constructor({ site, name }) {
    this.#path = join(site.scratch, name);
  }

  get source() {
    return { plugin: { name: 'gated', env: [{ name: 'GATE', value: this.#path }] } };
  }

  /** The process of each run since it was last shut. */
  runs = async () => (await readFile(`${this.#path}.runs`, 'utf8')).split('\n').filter(Boolean).map(Number);

  shut = () => Promise.all([this.#path, `${this.#path}.runs`].map((path) => writeFile(path, '')));
  open = () => rm(this.#path, { force: true });

  holdsARun = () => eventually(async () => expect(await this.runs()).not.toEqual([]));
}
