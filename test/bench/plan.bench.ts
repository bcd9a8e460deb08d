// Times `windlass plan` for a branch that changes one application among 1,000, or among APPS. It is no part of the tests:
//   npm run jest -- --selectProjects end-to-end --testMatch '**/bench/plan.bench.ts' --testTimeout 1800000
import { describe, expect } from '@jest/globals';
import { setTimeout as sleep } from 'node:timers/promises';
import { TestSet } from '../application-sets/sets.ts';
import { branch } from '../plan/branches.ts';
import { configMap, endToEnd } from '../support/index.ts';

const APPS = Number(process.env.APPS ?? 1000);
const RUNS = 5;

function filesOf(index, version) {
  const folder = `apps/${index}`;
  const settings = configMap(`settings-${index}`, { version });
  // Only those that a run changes use Kustomize, which keeps the first sync of the others short.
  const kustomization = index < RUNS && { [`${folder}/kustomization.yaml`]: { resources: ['a.yaml'] } };
  return { ...kustomization, [`${folder}/a.yaml`]: settings };
}

describe('windlass plan', () => {
  endToEnd()(`for one of ${APPS} applications, which a Git generator makes`, async (fixtures) => {
    const { repo, api, cli } = fixtures;
    await repo.commit({ write: Object.assign({}, ...Array.from({ length: APPS }, (_, index) => filesOf(index, '1'))) });
    const generators = [{ git: { repoURL: repo.url, revision: 'HEAD', directories: [{ path: 'apps/*' }] } }];
    await new TestSet(fixtures).create({
      id: '{{ .path.basename }}',
      path: '{{ .path.path }}',
      deploys: true,
      generators,
    });
    const countSynced = async () => {
      const { json } = await api.get('/api/v1/applications?fields=items.status.sync.status');
      return json.items.filter(({ status }) => status?.sync?.status === 'Synced').length;
    };
    while ((await countSynced()) < APPS) await sleep(3000);

    // Each run has a branch of its own that is behind main, so each fetches, merges and renders.
    for (let run = 0; run < RUNS; run++) await branch(repo, `change-${run}`, { write: filesOf(run, '2') });
    await repo.commit({ write: { 'README.md': 'Newer' } });
    const seconds = [];
    for (let run = 0; run < RUNS; run++) {
      const started = performance.now();
      const { code, stdout } = await cli(['plan', '--repo', repo.url, '--revision', `change-${run}`]);
      seconds.push(((performance.now() - started) / 1000).toFixed(2));
      expect({ code, stdout }).toEqual({ code: 1, stdout: expect.stringMatching(/\n1 to update\.\n$/) });
    }
    process.stdout.write(`Seconds for the whole command, run by run: ${seconds.join(' ')}\n`);
  });
});
