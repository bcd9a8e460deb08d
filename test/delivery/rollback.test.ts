import { expect } from '@jest/globals';
import { ANNOTATIONS } from '@windlass/model';
import { marked } from '../controller/marks.ts';
import { configMap, deployment, endToEnd, eventually, job } from '../support/index.ts';
import { HEALING, push, sitesOf } from './sites.ts';

const it = endToEnd();

const pinTo = async ({ api }, site, id) =>
  expect(await api.post(`/api/v1/applications/${site.name}/rollback`, { id, pin: true })).toMatchObject({
    status: 200,
  });

it('a pin heals drift and outlasts its application, until it is released or synced over', async (fixtures) => {
  const { cli, cluster } = fixtures;
  const [web] = sitesOf(fixtures, 'web');
  await push(fixtures, web.files('1'));
  await web.create();
  await web.reaches('1');
  await push(fixtures, web.files('2', [configMap('added')]));
  await web.reaches('2');
  const { code, stdout } = await cli(['app', 'rollback', web.name, '--pin']);
  expect([code, stdout]).toEqual([0, expect.stringContaining('Pinned to')]);
  expect([await web.version(), await cluster.names('ConfigMap')]).toEqual(['1', ['web']]);

  await web.app.delete();
  await web.create();
  await web.app.condition('Pinned');
  await web.drift();
  await web.reaches('1');
  expect((await cli(['app', 'rollback', web.name, '--release'])).code).toBe(0);
  await web.reaches('2');

  await pinTo(fixtures, web, 0);
  await web.reaches('1');
  await web.app.sync();
  await web.keeps('2');
  expect(await web.conditions()).toEqual([]);
});

it('a pin of several sources stays under a chart that draws values, until a parameter changes', async (fixtures) => {
  const { repo } = fixtures;
  const [web] = sitesOf(fixtures, 'web');
  const chart = (version) => ({
    'chart/Chart.yaml': { apiVersion: 'v2', name: 'chart', version },
    'chart/templates/drawn.yaml': configMap('drawn', { key: '{{ randAlpha 20 }}', size: 'size {{ .Values.size }}' }),
  });
  const sources = (size) => [
    { repoURL: repo.url, path: 'web' },
    { repoURL: repo.url, path: 'chart', helm: { parameters: [{ name: 'size', value: size }] } },
  ];
  await push(fixtures, web.files('1'), chart('1.0.0'));
  await web.create({ sources: sources('small') });
  await web.reaches('1');
  await push(fixtures, web.files('2'));
  await web.reaches('2');
  await pinTo(fixtures, web, 0);
  await web.reaches('1');

  await push(fixtures, chart('1.0.1'));
  await web.keeps('1');
  await web.app.patch({ spec: { sources: sources('large') } });
  await web.reaches('2');
});

it('automatic rollback takes back what turns Degraded or keeps failing, once each', async (fixtures) => {
  const { api } = fixtures;
  const [web] = sitesOf(fixtures, 'web');
  const syncPolicy = { ...HEALING.syncPolicy, retry: { limit: 1, backoff: { duration: '1ms' } } };
  await push(fixtures, web.files('1'));
  await web.create({ annotations: { [ANNOTATIONS.autoRollback]: '5m' }, syncPolicy });
  await web.reaches('1');

  await push(fixtures, web.files('2', [job('work', { simulate: 'fail' })]));
  expect(await web.app.condition('Pinned')).toContain('turned Degraded');
  await web.reaches('1');
  await web.app.is('OutOfSync', 'Healthy');
  await web.keeps('1');

  await push(fixtures, web.files('3', [configMap('refused', { 'no spaces': 'in keys' })]));
  await eventually(async () => expect(await web.app.condition('Pinned')).toContain('failed'));
  await web.reaches('1');
  await push(fixtures, web.files('4'));
  await web.reaches('4');
  const { items } = (await api.get(`/api/v1/history?application=${web.name}&type=rolled-back`)).json;
  expect(items.map(({ data }) => data.cause.replace(/.* [\da-f]{7} /, ''))).toEqual(['failed', 'turned Degraded']);
});

it('a sync that waits on health gives way to a pin or to new manifests, and to no other commit', async (fixtures) => {
  const [web] = sitesOf(fixtures, 'web');
  const stuck = async (version) => {
    const workload = deployment(`db-${version}`, { simulate: 'unready' });
    await push(fixtures, web.files(version, [workload], marked({ 'sync-wave': 1 })));
    const message = expect.stringMatching(new RegExp(`healthy state of .*db-${version}`));
    return (await web.app.reaches({ operationState: { phase: 'Running', message } })).operationState;
  };
  await push(fixtures, web.files('1'));
  await web.create();
  await web.reaches('1');

  const running = await stuck('2');
  await push(fixtures, { 'web/notes.txt': 'Notes' });
  expect((await web.app.refresh()).operationState).toEqual(running);
  await stuck('3');
  await pinTo(fixtures, web, 0);
  expect(await web.app.finished()).toMatchObject({ phase: 'Succeeded' });
  await web.keeps('1');
});
