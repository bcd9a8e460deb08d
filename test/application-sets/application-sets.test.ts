import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect } from '@jest/globals';
import { configMap, endToEnd, eventually } from '../support/index.ts';
import { list, TestSet } from './sets.ts';

describe('an ApplicationSet', () => {
  const it = endToEnd();

  it('follows the folders of a repository, and deletes nothing while it cannot be read', async (fixtures) => {
    const { repo, api, cluster } = fixtures;
    const set = new TestSet(fixtures);
    await repo.commit({
      write: { 'apps/a/cm.yaml': configMap('a'), 'apps/b/cm.yaml': configMap('b'), 'apps/.x/x': '' },
    });
    const git = { repoURL: repo.url, revision: 'main', directories: [{ path: 'apps/*' }] };
    await set.create({ generators: [{ git }], id: '{{ .path.basename }}', path: '{{ .path.path }}', deploys: true });
    await eventually(async () => expect(await cluster.names('ConfigMap')).toEqual(['a', 'b']));

    await repo.commit({ remove: ['apps/b'] });
    repo.isDown = true;
    await set.refresh();
    expect(await set.is('ErrorOccurred')).toMatchObject({ reason: 'ApplicationGenerationFromParamsError' });
    expect((await set.apps()).b.metadata.deletionTimestamp).toBeUndefined();

    repo.isDown = false;
    await api.announce(repo);
    await set.has('a');
    expect(await cluster.names('ConfigMap')).toEqual(['a']);
  });

  it('undoes an edit by hand, except where it is told to ignore one', async (fixtures) => {
    const set = new TestSet(fixtures);
    const ignoreApplicationDifferences = [
      { jqPathExpressions: ['.spec.source | select(.path != null) | .targetRevision'] },
    ];
    await set.create({ generators: [list('a')], ignoreApplicationDifferences });
    await set.has('a');
    await fixtures.control.patch('Application', `${fixtures.name}-a`, {
      spec: { source: { path: 'x', targetRevision: 'fix' } },
    });
    await eventually(async () =>
      expect((await set.apps()).a.spec.source).toMatchObject({ path: '.', targetRevision: 'fix' }),
    );
  });

  it('is previewed from a file, against what is deployed', async (fixtures) => {
    const { cli, name, repo } = fixtures;
    const set = new TestSet(fixtures);
    const file = join(repo.dir, 'set.json');
    const propose = (...ids) => writeFile(file, JSON.stringify(set.manifest({ generators: [list(...ids)] })));
    await propose('a', 'b');
    expect(await cli(['appset', 'create', file, '--wait'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('created'),
    });
    expect((await cli(['appset', 'get', name])).stdout).toContain(`${name}-b`);
    const events = async () => (await fixtures.api.get(`/api/v1/applicationsets/${name}/events`)).json.items;
    await eventually(async () => expect(await events()).toMatchObject([{ reason: 'created' }]));

    await propose('b', 'c', 'c');
    const { code, stdout, stderr } = await cli([
      'appset',
      'list-applications',
      '--local',
      file,
      '--changed',
      '-o',
      'json',
    ]);
    expect(JSON.parse(stdout).applications.map(({ change }) => change)).toEqual(['removed', 'added', 'added']);
    expect([code, stderr]).toEqual([1, `conflict: ${name}-c is generated more than once\n`]);
    await set.has('a', 'b');
  });
});

describe('with an installation of its own', () => {
  const it = endToEnd({ workloads: false, params: { 'applicationsetcontroller.enable.progressive.syncs': 'true' } });
  const staged = (...ids) => ({
    type: 'RollingSync',
    rollingSync: { steps: ids.map((id) => ({ matchExpressions: [{ key: 'id', operator: 'In', values: [id] }] })) },
  });

  it('a held deletion outlasts new applications and a crash, until it is approved', async (fixtures) => {
    const { cli, name, stack } = fixtures;
    const set = new TestSet(fixtures);
    await set.create({ generators: [list('a', 'b')], annotations: { 'windlass.dev/max-deletions': '50%' } });
    await set.has('a', 'b');
    await set.generate(list('c', 'd', 'e'));
    await set.has('a', 'b', 'c', 'd', 'e');
    await stack.crash('appset-controller');
    await set.refresh();
    expect((await set.is('DeletionHeld')).message).toContain(`${name}-a, ${name}-b`);

    expect((await cli(['appset', 'approve-deletion', name, '--list', 'another'])).stderr).toContain('no longer');
    expect((await cli(['appset', 'approve-deletion', name])).code).toBe(0);
    await set.has('c', 'd', 'e');
    await set.is('ResourcesUpToDate');
  });

  it('a commit is rolled out step by step, and stops at a step that fails', async (fixtures) => {
    const { repo, api, cluster } = fixtures;
    const set = new TestSet(fixtures);
    const commit = (a, b) => repo.commit({ write: { 'a/cm.yaml': a, 'b/cm.yaml': b } }).then(() => api.announce(repo));
    const reaches = (...states) =>
      eventually(async () =>
        expect((await set.get()).status.applicationStatus.map(({ status }) => status)).toEqual(states),
      );
    await commit(configMap('a'), configMap('b', { v: '1' }));
    await set.create({
      generators: [list('a', 'b')],
      path: '{{ .id }}',
      labels: { id: '{{ .id }}' },
      deploys: true,
      strategy: staged('a', 'b'),
    });
    await reaches('Healthy', 'Healthy');

    // A held application keeps its step open, and the rollout goes on when it is released.
    const held = fixtures.anotherApp('a');
    await api.post('/api/v1/holds', { cluster: 'in-cluster', duration: '1h', reason: 'audit' });
    await commit(configMap('a', { v: '1' }), configMap('b', { v: '1' }, { labels: { new: 'true' } }));
    await held.reaches({ operationState: { phase: 'Running', message: expect.stringContaining('Held by admin') } });
    await reaches('Progressing', 'Waiting');
    await api.delete('/api/v1/holds?cluster=in-cluster');
    await reaches('Healthy', 'Healthy');

    await commit(configMap('Not A Name'), configMap('b', { v: '2' }));
    await reaches('Progressing', 'Waiting');
    expect((await cluster.get('ConfigMap', 'b')).data).toEqual({ v: '1' });
  });

  it('a set deletes its applications from the last step to the first', async (fixtures) => {
    const set = new TestSet(fixtures);
    const strategy = { ...staged('a', 'b'), deletionOrder: 'Reverse' };
    await set.create({
      generators: [list('a', 'b')],
      labels: { id: '{{ .id }}' },
      finalizers: ['example.com/hold'],
      strategy,
    });
    await set.has('a', 'b');
    await set.delete();
    for (const id of ['b', 'a']) {
      const deleting = async () =>
        Object.entries(await set.apps()).flatMap(([key, app]) => (app.metadata.deletionTimestamp ? key : []));
      await eventually(async () => expect(await deleting()).toEqual([id]));
      await fixtures.control.patch('Application', `${fixtures.name}-${id}`, { metadata: { finalizers: null } });
    }
    await eventually(async () => expect(await set.get()).toBeUndefined());
  });

  it('a set that may not delete lets its applications go', async (fixtures) => {
    const set = new TestSet(fixtures);
    await set.create({ generators: [list('a')], syncPolicy: { applicationsSync: 'create-update' } });
    await set.patch({ metadata: { finalizers: ['resources-finalizer.argocd.argoproj.io'] } });
    await set.has('a');
    await set.delete();
    await eventually(async () => expect(await set.get()).toBeUndefined());
    expect((await set.apps()).a.metadata.ownerReferences ?? []).toEqual([]);
  });
});
