import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { RESOURCES } from '@windlass/kube';
import { checkReturn, checkTakeover } from '@windlass/migration';
import { IN_CLUSTER, RECORD_LABEL } from '@windlass/model';
import { SECRET_TYPE_LABEL } from '@windlass/settings';
import { startApiServer } from '@windlass/settings/testing';
import { survey } from './survey.ts';

const CANARY = 'canary-7f3a';

let server;
beforeAll(async () => (server = await startApiServer()));
afterAll(() => server.stop());

async function install(configMaps, secrets = []) {
  const namespace = await server.newNamespace();
  for (const [name, data] of Object.entries({ 'argocd-cm': {}, ...configMaps }))
    await server.client.create(RESOURCES.configMap, { metadata: { namespace, name }, data });
  for (const [name, stringData, labels] of secrets)
    await server.client.create(RESOURCES.secret, { metadata: { namespace, name, labels }, stringData });
  return namespace;
}

function createApp(namespace) {
  return server.client.create(RESOURCES.application, {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'Application',
    metadata: { namespace, name: 'shop' },
    spec: {
      project: 'default',
      source: { repoURL: 'https://git.example.com/shop', path: '.' },
      destination: { server: IN_CLUSTER },
    },
  });
}

const lines = (findings) =>
  findings.filter(({ kind }) => kind !== 'behaviour').map(({ verdict, kind, name }) => `${verdict} ${kind} ${name}`);

it('puts settings and Secrets to the code that would use them, and tells no secret', async () => {
  const ofType = (type) => ({ [SECRET_TYPE_LABEL]: type });
  const namespace = await install(
    {
      'argocd-cm': {
        'application.resourceTrackingMethod': 'labels',
        'timeout.reconciliation': '180',
        'helm.enable': 'true',
        'dex.config': `clientSecret: ${CANARY}`,
      },
      'argocd-notifications-cm': {
        'service.slack': 'token: $token',
        'service.awssqs': `secret: ${CANARY}`,
        'service.webhook.broken': `url: [${CANARY}`,
        'service.webhook.odd': 'url: $token\ninsecureSkipVerify: $token',
        tempalte: 'message: hello',
      },
    },
    [
      ['argocd-secret', { 'server.secretkey': CANARY }],
      ['argocd-notifications-secret', { token: CANARY }],
      ['good', { url: `https://me:${CANARY}@git.example.com/a`, password: CANARY }, ofType('repository')],
      ['misspelt', { url: 'https://git.example.com/b', pasword: CANARY }, ofType('repository')],
      ['hostless', { url: 'https://', password: CANARY }, ofType('repo-creds')],
      ['broken', { server: 'https://cluster.example.com', config: `{"bearerToken": ${CANARY}` }, ofType('cluster')],
      ['push', { password: CANARY }, ofType('repository-write')],
    ],
  );

  const findings = checkTakeover(await survey(server.client, namespace));

  expect(lines(findings)).toEqual([
    'unsupported cluster broken',
    'unsupported credentials hostless',
    'unsupported notifier service.awssqs',
    'unsupported notifier service.webhook.broken',
    'unsupported notifier service.webhook.odd',
    'unsupported secret push',
    'unsupported setting application.resourceTrackingMethod',
    'unsupported setting dex.config',
    'unsupported setting tempalte',
    'different repository misspelt',
    'different setting timeout.reconciliation',
    'same notifier service.slack',
    'same repository good',
    'same setting helm.enable',
    'same setting server.secretkey',
  ]);
  expect(JSON.stringify(findings)).not.toContain(CANARY);
});

it('reads the namespaces that may hold applications, and says which it may not', async () => {
  const [open, closed, unlisted] = [
    await server.newNamespace(),
    await server.newNamespace(),
    await server.newNamespace(),
  ];
  const namespace = await install({ 'argocd-cmd-params-cm': { 'application.namespaces': `${open}, /^${closed}$/` } });
  await Promise.all([namespace, open, closed, unlisted].map(createApp));
  const seenBy = async (client) => new Set(lines(checkTakeover(await survey(client, namespace))));
  const forBoth = ['same setting application.namespaces', 'same source shop', `same source ${open}/shop`];

  expect(await seenBy(server.client)).toEqual(new Set([...forBoth, `same source ${closed}/shop`]));
  expect(await seenBy(await server.confinedTo(namespace, open))).toEqual(
    new Set([...forBoth, 'unsupported access applications in all namespaces']),
  );
});

it('finds holds', async () => {
  const hold = {
    server: IN_CLUSTER,
    owner: 'ann',
    reason: 'audit',
    since: '2026-01-01T00:00:00Z',
    until: '2026-01-02T00:00:00Z',
  };
  const namespace = await install({}, [['hold', { hold: JSON.stringify(hold) }, { [RECORD_LABEL]: 'hold' }]]);
  await createApp(namespace);
  const findings = checkReturn(await survey(server.client, namespace), Date.parse(hold.since));
  expect(lines(findings)).toEqual(['unsupported application shop']);
});

it('refuses a namespace that holds no installation', async () => {
  await expect(survey(server.client, 'default')).rejects.toThrow('the namespace default holds no installation');
});
