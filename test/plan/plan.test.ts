import { describe, expect } from '@jest/globals';
import { ANNOTATIONS, FINALIZERS } from '@windlass/model';
import { list, TestSet } from '../application-sets/sets.ts';
import { configMap, deployment, endToEnd, eventually } from '../support/index.ts';
import { AUTOMATED, branch, planOf, remark } from './branches.ts';

const secret = (password) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name: 'login' },
  stringData: { password },
});
const chart = (template) => ({
  'chart/Chart.yaml': { apiVersion: 'v2', name: 'shop', version: '1.0.0' },
  'chart/templates/all.yaml': `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ .Release.Name }}\ndata:\n  v: "${template}"\n`,
});
const childOf = (app, options = {}) =>
  app.manifest({ ...AUTOMATED, ...options, metadata: { namespace: 'argocd', ...options.metadata } });

async function synced(app, options = {}) {
  await app.create({ ...AUTOMATED, ...options });
  await app.is('Synced');
}

describe('windlass plan', () => {
  const it = endToEnd();

  it('prints the merge in three forms, ends with its code, and writes nothing', async ({ repo, app, cli, cluster }) => {
    const kept = configMap('kept', {}, { annotations: { [ANNOTATIONS.syncOptions]: 'Prune=false' } });
    const web = (replicas, cpu) => {
      const object = deployment('web', { replicas });
      object.spec.template.spec.containers[0].resources = { limits: { cpu } };
      return object;
    };
    await repo.commit({
      write: { 'a.yaml': [secret('old-swordfish'), configMap('worn'), kept], 'web.yaml': web(0, '500m') },
    });
    await synced(app, { ignoreDifferences: [{ group: 'apps', kind: 'Deployment', jsonPointers: ['/spec/replicas'] }] });
    await branch(repo, 'change', { write: { 'a.yaml': secret('new-swordfish') } });
    await branch(repo, 'cosmetic', { write: { 'web.yaml': web(3, 0.5) } });
    await branch(repo, 'conflict', { write: { 'newer.yaml': configMap('other') } });
    await repo.commit({ write: { 'newer.yaml': configMap('newer') } });
    const before = await cluster.get('Secret', 'login');
    const plan = (revision, ...flags) => cli(['plan', '--repo', `${repo.url}/`, '--revision', revision, ...flags]);

    const [text, markdown, same, conflict, misused] = await Promise.all([
      plan('change'),
      plan('change', '-o', 'markdown'),
      plan('cosmetic', '-o', 'json'),
      plan('conflict', '-o', 'json'),
      plan('change', '-o', 'yaml'),
    ]);
    expect([text, markdown, same, conflict, misused].map(({ code }) => code)).toEqual([1, 1, 0, 2, 2]);
    expect(text.stdout).toMatch(
      /delete ConfigMap .*worn.*update Secret .*kept leaves Git.*1 to delete, 1 to update\.\n$/s,
    );
    expect(markdown.stdout).toMatch(/^```diff\n[^`]*^\+ {2}password: \+{12}$/m);
    expect(text.stdout + markdown.stdout).not.toMatch(
      new RegExp(`newer|swordfish|${btoa('new-swordfish').slice(0, 12)}`),
    );
    expect(JSON.parse(conflict.stdout).errors).toEqual([{ app: '', message: 'the merge has conflicts in newer.yaml' }]);
    expect(await cluster.get('Secret', 'login')).toEqual(before);
  });

  it('finds the applications that read a file, rendered or not, and leaves the rest alone', async (fixtures) => {
    const { repo, anotherApp, name } = fixtures;
    const overlay = { resources: ['../base'] };
    await repo.commit({
      write: {
        ...chart('{{ .Values.v }}{{ randAlpha 9 }}'),
        'values.yaml': 'v: one',
        'base/kustomization.yaml': { resources: ['a.yaml'] },
        'base/a.yaml': configMap('shared', { v: '1' }),
        'overlay/kustomization.yaml': overlay,
        'late/kustomization.yaml': { resources: ['own.yaml'] },
        'late/own.yaml': configMap('own'),
        'broken/a.yaml': 'kind: [',
      },
    });
    await repo.git('branch', 'staging');
    const parked = { annotations: { [ANNOTATIONS.skipReconcile]: 'true' } };
    const valued = {
      repoURL: repo.url,
      path: 'chart',
      helm: { releaseName: 'valued', valueFiles: ['$own/values.yaml'] },
    };
    const apps = {
      overlay: { source: { path: 'overlay', targetRevision: 'main' } },
      parked: { source: { path: 'overlay' }, metadata: parked },
      late: { source: { path: 'late' } },
      staging: { source: { path: 'overlay', targetRevision: 'staging' } },
      random: { source: { path: 'chart' }, metadata: parked },
      valued: { sources: [valued, { repoURL: repo.url, ref: 'own' }] },
      broken: { source: { path: 'broken' } },
      awaited: { source: { path: 'awaited' } },
    };
    for (const [id, options] of Object.entries(apps)) await anotherApp(id).create(options);
    await Promise.all(['overlay', 'late', 'valued'].map((id) => anotherApp(id).is('OutOfSync')));
    // The controller has not heard of this commit.
    await repo.commit({ write: { 'late/kustomization.yaml': overlay } });
    const write = {
      'base/a.yaml': configMap('shared', { v: '2' }),
      'values.yaml': 'v: two',
      'awaited/a.yaml': configMap('first'),
    };
    await branch(repo, 'change', { write });

    const { lines, changes, errors } = await planOf(fixtures, 'change');
    expect([lines, errors]).toEqual([
      ['create ConfigMap first', 'update ConfigMap shared', 'update ConfigMap valued'],
      [],
    ]);
    expect(changes[1].apps).toEqual(['late', 'overlay', 'parked'].map((id) => `${name}-${id}`));
    expect(changes[2].notes).toEqual([{ message: expect.stringContaining('sync by hand'), apps: [`${name}-valued`] }]);
    const other = await planOf(fixtures, 'change', { into: 'staging' });
    expect(other.changes.flatMap((change) => change.apps)).toEqual([`${name}-staging`]);
  });

  it('follows a parent through a set and its files, down to the objects', async (fixtures) => {
    const { repo, app, anotherApp } = fixtures;
    const files = { git: { repoURL: repo.url, revision: 'HEAD', files: [{ path: 'sites/*.yaml' }] } };
    const setOf = (id, syncPolicy = undefined) => {
      const generators = [{ matrix: { generators: [list(id), files] } }];
      const set = new TestSet(fixtures).manifest({
        id: '{{ .site }}',
        path: 'chart',
        deploys: true,
        generators,
        syncPolicy,
      });
      set.spec.template.spec.source.helm = {
        releaseName: '{{ .site }}',
        parameters: [{ name: 'v', value: '{{ .id }}' }],
      };
      return { ...set, metadata: { ...set.metadata, namespace: 'argocd' } };
    };
    const sites = { 'sites/eu.yaml': { site: 'eu' }, 'sites/us.yaml': { site: 'us' } };
    await repo.commit({
      write: { ...chart('{{ .Values.v }}'), ...sites, 'root/set.yaml': setOf('one'), 'root/a.yaml': configMap('a') },
    });
    await synced(app, { source: { path: 'root' } });
    await Promise.all(['eu', 'us'].map((site) => anotherApp(site).is('Synced')));
    const remove = ['sites/us.yaml'];
    await branch(repo, 'change', { write: { 'root/set.yaml': setOf('two'), 'sites/za.yaml': { site: 'za' } }, remove });
    await branch(repo, 'keep', {
      write: { 'root/set.yaml': setOf('one', { applicationsSync: 'create-update' }) },
      remove,
    });
    await branch(repo, 'drop', { remove: ['root/set.yaml'] });

    const change = await planOf(fixtures, 'change');
    expect(change.lines).toEqual([
      ...['delete Application us', 'delete ConfigMap us', 'create Application za', 'create ConfigMap za'],
      ...[`update ApplicationSet ${app.name}`, 'update Application eu', 'update ConfigMap eu'],
    ]);
    expect(change.changes.at(-1).diff).toMatch(/^- {2}v: one\n\+ {2}v: two$/m);
    expect(await planOf(fixtures, 'keep')).toMatchObject({
      lines: [`update ApplicationSet ${app.name}`],
      warnings: [remark(app, /us is no longer generated, but stays/)],
    });
    expect((await planOf(fixtures, 'drop')).lines).toEqual([
      `delete ApplicationSet ${app.name}`,
      ...['Application eu', 'Application us', 'ConfigMap eu', 'ConfigMap us'].map((object) => `delete ${object}`),
    ]);
  });

  it('reports a broken Secret without its values, and takes no error for a deletion', async (fixtures) => {
    const { repo, app } = fixtures;
    await repo.commit({ write: { 'a.yaml': secret('old-swordfish') } });
    await app.create();
    const broken = 'apiVersion: v1\nkind: Secret\nmetadata: { name: login }\nstringData:\n  password: [new-swordfish\n';
    await branch(repo, 'change', { write: { 'a.yaml': broken } });

    const plan = await planOf(fixtures, 'change');
    expect(plan).toMatchObject({ changes: [], errors: [remark(app, /a\.yaml/)] });
    expect(plan.text).not.toContain('swordfish');
  });

  it('tells what goes with a child, and what stays, under a parent that manages itself', async (fixtures) => {
    const { repo, app, anotherApp } = fixtures;
    const [whole, bare] = [anotherApp('whole'), anotherApp('bare')];
    const itself = (labels) => childOf(app, { source: { path: 'root' }, metadata: { labels } });
    const children = [
      childOf(whole, { source: { path: 'whole' }, metadata: { finalizers: [FINALIZERS.resources] } }),
      childOf(bare, { source: { path: 'bare' } }),
    ];
    await repo.commit({
      write: {
        'root/all.yaml': [itself(), ...children],
        'whole/a.yaml': configMap('whole'),
        'bare/a.yaml': configMap('bare'),
      },
    });
    await synced(app, { source: { path: 'root' } });
    await Promise.all([whole.is('Synced'), bare.is('Synced')]);
    await branch(repo, 'change', { write: { 'root/all.yaml': itself({ tier: 'root' }) }, remove: ['whole', 'bare'] });

    expect(await planOf(fixtures, 'change')).toMatchObject({
      lines: [
        'delete Application bare',
        'delete Application whole',
        'delete ConfigMap whole',
        `update Application ${app.name}`,
      ],
      errors: [],
      warnings: [remark(bare, /its objects stay/)],
    });
  });

  it('is no way to read what the caller may not', async (fixtures) => {
    const { repo, app, api, control, name, anotherApp, anotherRepo } = fixtures;
    const vault = await anotherRepo('vault');
    await vault.commit({ write: { 'a.yaml': configMap('payroll') } });
    const roles = [{ name: 'ci', policies: [`p, proj:${name}:ci, applications, get, ${name}/*, allow`] }];
    const spec = { sourceRepos: [repo.url, vault.url], destinations: [{ server: '*', namespace: '*' }], roles };
    await control.create({ apiVersion: 'argoproj.io/v1alpha1', kind: 'AppProject', metadata: { name }, spec });
    await repo.commit({ write: { 'root/a.yaml': configMap('a'), 'hidden/a.yaml': configMap('payroll') } });
    await Promise.all([
      synced(app, { project: name, source: { path: 'root' } }),
      anotherApp('hidden').create({ source: { path: 'hidden' } }),
    ]);
    const [foreign, prying, refused] = ['foreign', 'prying', 'refused'].map(anotherApp);
    const children = [
      childOf(foreign, { source: { path: 'hidden' } }),
      childOf(prying, { project: name, source: { repoURL: vault.url } }),
      childOf(refused, { project: name, source: { path: 'wide' } }),
    ];
    const wide = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'wide' } };
    const write = {
      'root/children.yaml': children,
      'hidden/a.yaml': configMap('payroll', { v: '2' }),
      'wide/a.yaml': wide,
    };
    await branch(repo, 'change', { write });
    const ci = api.as((await api.post(`/api/v1/projects/${name}/roles/ci/token`)).json.token);
    await eventually(async () => expect((await ci.get(`/api/v1/applications/${name}`)).status).toBe(200));

    const plan = await planOf({ ...fixtures, api: ci }, 'change');
    expect(plan).toMatchObject({
      lines: ['foreign', 'prying', 'refused'].map((id) => `create Application ${id}`),
      warnings: [remark(foreign, /may not get this application/), remark(prying, /may not get the repository/)],
      errors: [remark(refused, /Namespace wide is not permitted in project/)],
    });
    expect(plan.text).not.toContain('payroll');
    expect((await planOf(fixtures, 'change')).text).toContain('payroll');
    expect((await ci.post('/api/v1/plan', { repo: vault.url, revision: 'main' })).status).toBe(403);
  });
});
