// Pins how much work a change causes. How long it takes is the benchmark's business.
import { afterAll, beforeAll, expect } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Workload } from '../bench/fleet/workload.ts';
import { endToEnd, eventually } from '../support/index.ts';

const { PATH } = process.env;
const recorders = mkdtempSync(join(tmpdir(), 'recorders-'));
const starts = join(recorders, 'starts');

beforeAll(() => {
  for (const program of ['git', 'helm', 'kustomize']) {
    const real = execFileSync('which', [program], { encoding: 'utf8', env: { PATH } }).trim();
    // The git host and the test's own commits are no work of the product's.
    const script = `#!/bin/sh\ncase "$PWD" in */state/work/*) echo ${program} >> '${starts}';; esac\nexec '${real}' "$@"\n`;
    writeFileSync(join(recorders, program), script, { mode: 0o755 });
  }
  process.env.PATH = recorders + delimiter + PATH;
});
const it = endToEnd({
  workloads: false,
  settings: { 'timeout.reconciliation': '1s', 'timeout.reconciliation.jitter': '0s' },
});
afterAll(() => {
  process.env.PATH = PATH;
  rmSync(recorders, { recursive: true });
});

async function programsStartedBy(work) {
  writeFileSync(starts, '');
  await work();
  const started = readFileSync(starts, 'utf8').split('\n');
  return Object.fromEntries(
    ['git', 'helm', 'kustomize'].map((name) => [name, started.filter((each) => each === name).length]),
  );
}

it('renders only what a commit touches, syncs in two writes, and leaves an idle application alone', async (t) => {
  const { name, repo, control, cluster } = t;
  const workload = new Workload(9, ['plain', 'kustomize', 'helm']);
  const versionsOf = async (where, kind, field) => (await where.list(kind)).map(({ metadata }) => metadata[field]);
  // An Application has no status subresource, so every write raises its generation.
  const writes = () => versionsOf(control, 'Application', 'generation');
  const settled = () =>
    eventually(async () => {
      const states = (await control.list('Application')).map(({ operation, status }) => [
        operation,
        status?.sync.status,
        status?.sync.revision,
      ]);
      expect(states).toEqual(workload.services.map(() => [undefined, 'Synced', repo.head]));
    });
  await repo.git('switch', '--create', name);
  await repo.commit({ write: workload.allFiles() });

  const first = await programsStartedBy(async () => {
    for (const service of workload.services) await control.create(workload.applicationOf(service, repo.url, name));
    await settled();
  });
  expect([first.helm, first.kustomize, await writes()]).toEqual([3, 3, Array(9).fill(3)]);

  const objects = await versionsOf(cluster, 'Deployment', 'resourceVersion');
  workload.services[2].setting = 'changed';
  const second = await programsStartedBy(async () => {
    await repo.commit({ write: workload.filesOf(workload.services[2]) });
    await settled();
  });
  expect(second).toEqual({ helm: 1, kustomize: 0, git: expect.any(Number) });
  expect(second.git).toBeGreaterThan(0);
  expect(second.git).toBeLessThanOrEqual(3);
  // The others each take one write, to name the new commit.
  expect(await writes()).toEqual([4, 4, 5, 4, 4, 4, 4, 4, 4]);
  expect(await versionsOf(cluster, 'Deployment', 'resourceVersion')).toEqual(objects);

  const idle = await programsStartedBy(async () => {
    const polls = repo.requests.length;
    await eventually(() => expect(repo.requests.length).toBeGreaterThan(polls + 6));
  });
  expect([idle, await writes()]).toEqual([{ git: 0, helm: 0, kustomize: 0 }, [4, 4, 5, 4, 4, 4, 4, 4, 4]]);
});
