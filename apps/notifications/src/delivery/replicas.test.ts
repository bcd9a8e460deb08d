// Built replicas of the service, on a real API server.
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { KubeClient, RESOURCES } from '@windlass/kube';
import { ANNOTATIONS, customResourceDefinitions } from '@windlass/model';
import { CONFIG_MAP_NAME, NOTIFIED, parseState, SECRET_NAME } from '@windlass/notification-rules';
import { startReceiver } from '@windlass/notifiers/testing';
import { freePort, startControlPlane, startNats, Teardown } from '@windlass/sandbox';
import { eventually } from '@windlass/sandbox/testing';

const teardown = new Teardown();
const replicas = new Map();
const arrived = [];
let client, env, receiver;
let isDown = false;
let logs = '';

beforeAll(async () => {
  const dir = await mkdtemp(join(tmpdir(), 'windlass-notifications-'));
  teardown.add({ stop: () => rm(dir, { recursive: true }) });
  const { kubeconfig } = teardown.add(await startControlPlane({ dir: join(dir, 'cluster'), workloads: false }));
  const nats = teardown.add(await startNats({ dir: join(dir, 'nats') }));
  receiver = teardown.add(await startReceiver(({ body }) => (isDown ? { status: 503 } : void arrived.push(body))));
  client = KubeClient.fromKubeconfig(kubeconfig);
  teardown.add({ stop: () => client.close() });
  for (const definition of customResourceDefinitions())
    await client.create(RESOURCES.customResourceDefinition, definition);
  for (const namespace of ['argocd', 'team']) await configure(namespace);

  await mkdir(join(dir, 'params'));
  await writeFile(join(dir, 'params/application.namespaces'), 'team');
  await writeFile(join(dir, 'params/notificationscontroller.selfservice.enabled'), 'true');
  env = {
    KUBECONFIG: kubeconfig,
    WINDLASS_NAMESPACE: 'argocd',
    WINDLASS_PARAMS_DIR: join(dir, 'params'),
    WINDLASS_LISTEN_HOST: '127.0.0.1',
    WINDLASS_NATS_URL: nats.url,
    WINDLASS_NATS_USER: nats.user,
    WINDLASS_NATS_PASSWORD: nats.password,
  };
  await Promise.all(['a', 'b'].map(start));
});
afterAll(() => teardown.stop());

async function configure(namespace) {
  const data = {
    'service.webhook.hook': 'url: $url',
    'trigger.step': '[{when: "true", oncePer: app.metadata.labels.step, send: [step]}]',
    'template.step': `message: "${namespace}: {{ .app.metadata.name }} {{ .app.metadata.labels.step }}{{ with .secrets }} {{ . }}{{ end }}"`,
  };
  await client.create(RESOURCES.namespace, { metadata: { name: namespace } });
  await client.create(RESOURCES.configMap, { metadata: { namespace, name: CONFIG_MAP_NAME }, data });
  await client.create(RESOURCES.secret, {
    metadata: { namespace, name: SECRET_NAME },
    stringData: { url: `${receiver.url}/canary` },
  });
}

async function start(name) {
  const port = await freePort();
  const own = { WINDLASS_REPLICA: name, WINDLASS_METRICS_PORT: String(port) };
  const child = spawn(process.execPath, ['apps/notifications/dist/main.js'], { env: { ...env, ...own } });
  const exited = once(child, 'exit');
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (logs += text));
  replicas.set(name, teardown.add({ stop: (signal = 'SIGKILL') => (child.kill(signal), exited) }));
  await eventually(async () =>
    expect({ logs, isReady: (await fetch(`http://127.0.0.1:${port}/readyz`)).ok }).toMatchObject({ isReady: true }),
  );
}

async function createApp(namespace, name) {
  const metadata = {
    namespace,
    name,
    labels: { step: '1' },
    annotations: { 'notifications.argoproj.io/subscribe.step.hook': '' },
  };
  const app = {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'Application',
    metadata,
    spec: { project: 'default', destination: {} },
  };
  await eventually(() => client.create(RESOURCES.application, app));
  const keys = async () => [
    ...parseState((await client.get(RESOURCES.application, metadata)).metadata.annotations[NOTIFIED]).keys(),
  ];
  return {
    step: (step) =>
      client.patch(RESOURCES.application, metadata, { type: 'merge', body: { metadata: { labels: { step } } } }),
    undelivered: async () =>
      (await client.get(RESOURCES.application, metadata)).metadata.annotations[ANNOTATIONS.undelivered],
    recorded: (count) => eventually(async () => expect(await keys()).toHaveLength(count)),
  };
}

const leader = async () =>
  (await client.get(RESOURCES.lease, { namespace: 'argocd', name: 'windlass-notifications' })).spec.holderIdentity;

it("serves an application by the central configuration and by its namespace's, and shows neither a Secret", async () => {
  await (await createApp('team', 'shop')).recorded(2);
  expect(arrived.splice(0).sort()).toEqual(['argocd: shop 1', 'team: shop 1']);
});

it('sends each message once with two replicas, across a hand-over, and a crash while the receiver is down and the application moves on', async () => {
  const app = await createApp('argocd', 'web');
  await app.recorded(1);

  await replicas.get(await leader()).stop('SIGTERM');
  await app.step('2');
  await app.recorded(2);

  isDown = true;
  await app.step('3');
  await eventually(() => expect(logs).toContain('the receiver answered 503'));
  await app.step('4');
  await eventually(async () => expect(JSON.parse(await app.undelivered())).toHaveLength(2));
  await app.step('5');
  const survivor = await leader();
  await replicas.get(survivor).stop();
  isDown = false;
  await start(survivor);
  await app.recorded(5);
  await eventually(async () => expect(await app.undelivered()).toBeUndefined());

  expect(arrived).toEqual([1, 2, 3, 4, 5].map((step) => `argocd: web ${step}`));
  expect(logs).not.toContain('canary');
});
