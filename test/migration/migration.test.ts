import { afterEach, expect } from '@jest/globals';
import { ANNOTATIONS, IN_CLUSTER } from '@windlass/model';
import { startReceiver } from '@windlass/notifiers/testing';
import { configMap, endToEnd, eventually, job } from '../support/index.ts';
import { CONTROLLER_POD, startArgo, stopArgo, syncedByArgo } from './argo.ts';

const OVERRIDE = 'application.sync.requireOverridePrivilegeForRevisionSync';
const WRITERS = ['api-server', 'app-controller', 'appset-controller', 'notifications'];

const it = endToEnd({
  settings: { 'made.up': 'true', 'windlass.health.fallback': 'true', 'accounts.dev': 'apiKey', [OVERRIDE]: 'true' },
});

let receiver;
afterEach(() => receiver?.stop());

async function migrate({ cli, control }, ...args) {
  const where = args.includes('--remote') ? [] : ['--kubeconfig', control.kubeconfig];
  const { code, stdout, stderr } = await cli(['migrate', ...args, ...where, '-o', 'json']);
  expect(stderr).toBe('');
  return { code, rows: JSON.parse(stdout) };
}

async function versionsIn(cluster, ...kinds) {
  const objects = (await Promise.all(kinds.map((kind) => cluster.list(kind)))).flat();
  return objects.map(({ kind, metadata }) => `${kind} ${metadata.name} ${metadata.resourceVersion}`);
}

async function allStandBy({ stack }) {
  for (const service of WRITERS) {
    await eventually(async () =>
      expect(await stack.metrics(service)).toContain('windlass_writer_state{state="StandingBy"} 1'),
    );
  }
}

async function developer({ api, control }) {
  const policy = 'g, dev, role:readonly\np, dev, applications, sync, */*, allow';
  await control.patch('ConfigMap', 'argocd-rbac-cm', { data: { 'policy.csv': policy } });
  const dev = api.as((await api.post('/api/v1/account/dev/token')).json.token);
  await eventually(async () => expect((await dev.get('/api/v1/projects/default')).status).toBe(200));
  return dev;
}

it('checks both ways, through Kubernetes as through the API, and for administrators only', async (fixtures) => {
  const { app, repo, cli } = fixtures;
  await repo.commit({ write: { 'a.yaml': configMap('a') } });
  await app.create({ metadata: { annotations: { [ANNOTATIONS.autoRollback]: '5m' } } });
  await app.is('OutOfSync');

  const check = await migrate(fixtures, 'check');
  expect(check.code).toBe(1);
  expect(check.rows.filter(({ verdict }) => verdict === 'unsupported')).toEqual([
    { kind: 'setting', name: 'made.up', verdict: 'unsupported', reason: expect.any(String), usedIn: ['argocd-cm'] },
  ]);
  expect(check.rows).toContainEqual({ kind: 'source', name: app.name, verdict: 'same' });
  expect(await migrate(fixtures, 'check', '--remote')).toEqual(check);

  const back = await cli(['migrate', 'check', '--back', '--remote']);
  expect(back.stdout).toMatch(
    new RegExp(`unsupported +application +${app.name} +Argo CD ignores windlass.dev/auto-rollback`),
  );
  expect(back.stdout).toContain('windlass.health.fallback');
  expect(back.code).toBe(1);

  const dev = await developer(fixtures);
  const answers = await Promise.all(['check', 'shadow', 'status'].map((what) => dev.get(`/api/v1/migration/${what}`)));
  expect(answers.map(({ status }) => status)).toEqual([403, 403, 200]);
});

it('demands the right to override for a sync to another revision, where argocd-cm says so', async (fixtures) => {
  const { app, repo, api } = fixtures;
  const first = await repo.commit({ write: { 'a.yaml': configMap('a') } });
  await app.create();
  const dev = await developer(fixtures);
  const sync = (caller, revision) => caller.post(`/api/v1/applications/${app.name}/sync`, { revision });

  expect(await sync(dev, first)).toMatchObject({ status: 403, text: expect.stringContaining('override') });
  expect(await sync(dev, 'HEAD')).toMatchObject({ status: 200 });
  await app.finished();
  expect(await sync(api, first)).toMatchObject({ status: 200 });
  await app.finished();
});

it('writes nothing beside Argo CD, shadows it, and catches up once it has gone', async (fixtures) => {
  const { name, app, repo, api, cli, cluster, control, stack, password } = fixtures;
  await repo.commit({ write: { 'a.yaml': configMap('a', { size: 'small' }) } });
  await app.create({ syncPolicy: { automated: { selfHeal: true } } });
  await app.is('Synced');
  await app.finished();

  await startArgo(fixtures);
  await allStandBy(fixtures);
  // Work for each of the three controllers.
  await cluster.patch('ConfigMap', 'a', { data: { size: 'drifted' } });
  const { spec } = app.manifest({ destination: { server: IN_CLUSTER, namespace: 'elsewhere' } });
  await control.create({
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'ApplicationSet',
    metadata: { name },
    spec: {
      generators: [{ list: { elements: [{ id: 'one' }] } }],
      template: { metadata: { name: `${name}-{{id}}` }, spec },
    },
  });
  receiver = await startReceiver();
  const data = {
    'service.webhook.chat': JSON.stringify({ url: receiver.url }),
    'trigger.always': JSON.stringify([{ when: 'true', send: ['hello'] }]),
    'template.hello': JSON.stringify({ message: 'hello' }),
  };
  await control.patch('ConfigMap', 'argocd-notifications-cm', { data });
  await app.patch({ metadata: { annotations: { 'notifications.argoproj.io/subscribe.always.chat': '' } } });
  const everything = async () => [
    ...(await versionsIn(control, 'Application', 'ApplicationSet', 'AppProject', 'ConfigMap', 'Secret')),
    ...(await versionsIn(cluster, 'ConfigMap')),
  ];
  const before = await everything();

  await stack.crash('app-controller');
  const why = expect.stringContaining(CONTROLLER_POD);
  expect(await cli(['migrate', 'status'])).toMatchObject({ code: 1, stdout: why });
  expect(await api.post(`/api/v1/applications/${name}/sync`)).toMatchObject({ status: 400, text: why });
  expect(await api.get(`/api/v1/applications/${name}?refresh=normal`)).toMatchObject({ status: 400, text: why });
  await api.login('admin', password);
  for (const service of WRITERS) expect(stack.log(`${service}-0`)).toEqual(why);

  const shadow = await migrate(fixtures, 'shadow');
  const reason = `recorded Synced, but Windlass finds OutOfSync; ConfigMap ${name}/a is recorded Synced, but found OutOfSync`;
  expect(shadow).toEqual({ code: 1, rows: [{ app: name, reason }] });
  expect(await migrate(fixtures, 'shadow', '--remote')).toEqual(shadow);
  expect(await everything()).toEqual(before);
  expect(receiver.requests).toEqual([]);

  await stopArgo(fixtures);
  await eventually(async () => {
    expect((await cluster.get('ConfigMap', 'a')).data).toEqual({ size: 'small' });
    expect(await control.names('Application')).toContain(`${name}-one`);
    expect(receiver.requests).toHaveLength(1);
  });
});

it('takes over what Argo CD synced without rewriting an object or running a hook', async (fixtures) => {
  const { app, repo, cluster } = fixtures;
  const settings = configMap('settings', { size: 'small' });
  const hook = job('migrate', { metadata: { annotations: { [ANNOTATIONS.hook]: 'PreSync' } } });
  await repo.commit({ write: { 'settings.yaml': settings, 'hook.yaml': hook } });
  await startArgo(fixtures);
  await allStandBy(fixtures);
  const { spec, status } = await syncedByArgo(fixtures, settings);
  const before = await cluster.get('ConfigMap', 'settings');

  await stopArgo(fixtures);
  await app.refresh('hard');

  const { history, operationState } = status;
  expect(await app.get()).toMatchObject({ spec, status: { sync: { status: 'Synced' }, history, operationState } });
  expect(await cluster.get('ConfigMap', 'settings')).toEqual(before);
  expect(await cluster.names('Job')).toEqual([]);
});
