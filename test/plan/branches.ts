import { expect } from '@jest/globals';

export const AUTOMATED = { syncPolicy: { automated: { prune: true } } };

/** Commits to a new branch off main, which stays as it is. */
export async function branch(repo, name, change) {
  const { head } = repo;
  await repo.git('switch', '--create', name);
  await repo.commit(change);
  await repo.git('switch', 'main');
  repo.head = head;
}

/** The plan, with each change also as a line in `lines`. The test's name is left out of those. */
export async function planOf({ api, repo, name }, revision, more = {}) {
  const { status, json, text } = await api.post('/api/v1/plan', { repo: repo.url, revision, ...more });
  expect({ status, text }).toMatchObject({ status: 200 });
  const lines = json.changes.map((change) => `${change.action} ${change.kind} ${change.name}`.replace(`${name}-`, ''));
  return { ...json, lines, text };
}

export const remark = (app, pattern) => ({ app: app.name, message: expect.stringMatching(pattern) });
