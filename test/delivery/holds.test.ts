import { expect } from '@jest/globals';
import { marked } from '../controller/marks.ts';
import { letGo } from '../controller/pods.ts';
import { deployment, endToEnd, eventually } from '../support/index.ts';
import { push, sitesOf } from './sites.ts';

const it = endToEnd();

const HOLDS = '/api/v1/holds';
const TERMS = { duration: '2h', reason: 'checkout is down' };

it('a hold stops every kind of sync, and outlasts its application', async (fixtures) => {
  const { api, cli } = fixtures;
  const [web] = sitesOf(fixtures, 'web');
  await push(fixtures, web.files('1'));
  await web.create();
  await web.reaches('1');
  expect((await cli(['hold', web.name, '--for', '2h', '--reason', TERMS.reason])).code).toBe(0);
  const [{ message }] = (await web.app.get()).status.conditions;
  expect(message).toMatch(/^Held by admin until .*: checkout is down$/);

  await web.drift();
  await web.app.delete();
  await web.create();
  await web.app.is('OutOfSync');
  await web.keeps('drifted');
  await web.app.sync({ dryRun: true });
  expect((await api.post(`/api/v1/applications/${web.name}/sync`)).json.message).toContain(message);
  await web.app.patch({ operation: { sync: {} } });
  await web.app.reaches({ operationState: { phase: 'Running', message } });
  expect(await web.version()).toBe('drifted');

  expect((await cli(['hold', web.name, '--release'])).code).toBe(0);
  await web.reaches('1');
  expect((await api.delete(`${HOLDS}?name=${web.name}`)).json.message).toContain('there is no hold');
  await eventually(async () => {
    const { items } = (await api.get(`/api/v1/audit?application=${web.name}&method=hold.Place`)).json;
    expect(items).toMatchObject([{ data: { actor: 'admin', project: 'default', request: TERMS } }]);
  });
});

it('a running sync stops before its next wave, and goes on when the time is up', async (fixtures) => {
  const { api, cluster } = fixtures;
  const [web] = sitesOf(fixtures, 'web');
  await push(fixtures, web.files('1', [deployment('db', { simulate: 'unready' })], marked({ 'sync-wave': 1 })));
  await web.create();
  await web.app.reaches({ operationState: { message: expect.stringContaining('healthy state') } });
  await api.post(HOLDS, { name: web.name, ...TERMS });
  await letGo(cluster, 'db');
  await web.app.reaches({ operationState: { phase: 'Running', message: expect.stringContaining('Held by') } });
  expect(await web.version()).toBeUndefined();

  await api.post(HOLDS, { name: web.name, ...TERMS, duration: '1s' });
  await web.reaches('1');
  await eventually(async () => expect(await web.conditions()).toEqual([]));
});

it("a selector holds what matched and what matches later, within the caller's projects", async (fixtures) => {
  const { name, api, control } = fixtures;
  const roles = [{ name: 'oncall', policies: [`p, proj:${name}:oncall, applications, *, ${name}/*, allow`] }];
  const spec = { sourceRepos: ['*'], destinations: [{ server: '*', namespace: '*' }], roles };
  await control.create({ apiVersion: 'argoproj.io/v1alpha1', kind: 'AppProject', metadata: { name }, spec });
  const [early, late, foreign] = sitesOf(fixtures, 'early', 'late', 'foreign');
  const [labels, selector] = [{ team: name }, `team=${name}`];
  await push(fixtures, early.files('1'), late.files('1'), foreign.files('1'));
  await Promise.all([early.create({ project: name, labels }), foreign.create({ labels })]);
  await Promise.all([early.reaches('1'), foreign.reaches('1')]);

  const oncall = api.as((await api.post(`/api/v1/projects/${name}/roles/oncall/token`)).json.token);
  await eventually(async () => expect((await oncall.get(`/api/v1/applications/${early.name}`)).status).toBe(200));
  for (const target of [{ name: foreign.name }, { cluster: 'in-cluster' }, { selector, project: 'default' }])
    expect((await oncall.post(HOLDS, { ...target, ...TERMS })).status).toBe(403);
  const { json } = await oncall.post(HOLDS, { selector, ...TERMS });
  expect(json).toMatchObject({ projects: [name], applications: [`argocd/${early.name}`] });

  await early.app.patch({ metadata: { labels: null } });
  await late.create({ project: name, labels });
  await push(fixtures, early.files('2'), foreign.files('2'));
  await Promise.all([early.keeps('1'), late.keeps(undefined), foreign.reaches('2')]);

  await api.post(HOLDS, { name: foreign.name, ...TERMS });
  expect((await oncall.get(HOLDS)).json.items).toMatchObject([{ selector }]);
  await oncall.delete(`${HOLDS}?selector=${encodeURIComponent(selector)}`);
  await Promise.all([early.reaches('2'), late.reaches('1')]);
});
