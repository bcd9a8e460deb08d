// What people do with an installation, chosen so that each service has to use its rights.
import { expect } from '@jest/globals';
import { IN_CLUSTER } from '@windlass/model';
import { selfSignedCertificate } from '@windlass/certificates';
import { App, configMap, eventually } from '../../support/index.ts';

const FINALIZER = 'resources-finalizer.argocd.argoproj.io';
// A deletion in the foreground would wait for a garbage collector, and none runs here.
const CASCADE = [`${FINALIZER}/background`];

/** Resolves to the body of a reply, which must be a success. */
async function done(call) {
  const { status, text, json } = await call;
  expect({ status, text }).toMatchObject({ status: 200 });
  return json;
}

/** Changes a project, a repository and a trusted certificate, and lets the project take Applications from `home`. */
async function administer({ api, repo, home }) {
  const project = await done(api.get('/api/v1/projects/default'));
  project.spec.sourceNamespaces = [home.namespace];
  await done(api.call('PUT', '/api/v1/projects/default', { project }));
  await done(
    api.post('/api/v1/projects', { project: { metadata: { name: 'spare', finalizers: [FINALIZER] }, spec: {} } }),
  );
  await done(api.delete('/api/v1/projects/spare'));

  await done(api.post('/api/v1/repositories', { repo: repo.url }, { 'idempotency-key': 'once' }));
  await done(api.post('/api/v1/repositories?upsert=true', { repo: repo.url, name: 'shop' }));
  await done(api.delete(`/api/v1/repositories/${encodeURIComponent(repo.url)}`));

  const { cert } = await selfSignedCertificate({ hosts: ['git.example.com'] });
  const items = [{ serverName: 'git.example.com', certType: 'https', certData: btoa(cert) }];
  await done(api.post('/api/v1/certificates', { items }));
}

/** Creates an Application in `home`, syncs it to `target`, and hears of that by the notifications configured there. */
export async function deploy({ api, repo, home, target, receiver }) {
  await repo.commit({ write: { 'web/flags.yaml': configMap('flags', { color: 'blue' }) } });
  const data = {
    'service.webhook.chat': JSON.stringify({ url: receiver.url }),
    'trigger.synced': JSON.stringify([{ when: "app.status.sync.status == 'Synced'", send: ['synced'] }]),
    'template.synced': JSON.stringify({ message: '{{ .app.metadata.namespace }}/{{ .app.metadata.name }} is synced' }),
  };
  if (await home.get('ConfigMap', 'argocd-notifications-cm')) {
    await home.patch('ConfigMap', 'argocd-notifications-cm', { data });
  } else await home.create(configMap('argocd-notifications-cm', data));

  const app = new App('web', home, api, { repoURL: repo.url, namespace: target.namespace });
  const annotations = { 'notifications.argoproj.io/subscribe.synced.chat': '' };
  const metadata = { namespace: home.namespace, annotations, finalizers: CASCADE };
  await done(api.post('/api/v1/applications', app.manifest({ metadata, source: { path: 'web' } })));
  await done(api.post('/api/v1/applications/web/sync', { appNamespace: home.namespace }));
  await app.is('Synced', 'Healthy');
  expect(await target.get('ConfigMap', 'flags')).toMatchObject({ data: { color: 'blue' } });
  const heard = () => receiver.requests.map(({ body }) => body);
  await eventually(() => expect(heard()).toContain(`${home.namespace}/web is synced`));
}

/** Looks at what `deploy` made, holds and releases it, and deletes it. */
async function inspectAndDelete({ api, repo, home, target }) {
  const path = (rest) => `/api/v1/applications/web${rest}?appNamespace=${home.namespace}`;
  expect((await done(api.get(path('/resource-tree')))).nodes).toMatchObject([{ name: 'flags' }]);
  expect((await done(api.get(path('/manifests')))).manifests).toHaveLength(1);
  await done(api.get(path('/events')));
  await done(api.get('/api/v1/shards'));
  await done(api.post('/api/v1/plan', { repo: repo.url, revision: 'main' }));
  await done(api.post('/api/v1/holds', { name: 'web', appNamespace: home.namespace, reason: 'audit', duration: '1h' }));
  await done(api.delete(`/api/v1/holds?name=web&appNamespace=${home.namespace}`));
  await done(api.delete(`${path('')}&propagationPolicy=background`));
  await eventually(async () => expect(await home.names('Application')).toEqual([]));
  expect(await target.names('ConfigMap')).not.toContain('flags');
}

/** Has an ApplicationSet in `home` deploy an Application for each folder, and withdraw one whose folder has gone. */
async function generate({ api, repo, home, target }) {
  await repo.commit({ write: { 'sets/a/a.yaml': configMap('a'), 'sets/b/b.yaml': configMap('b') } });
  const folders = { git: { repoURL: repo.url, revision: 'HEAD', directories: [{ path: 'sets/*' }] } };
  const template = {
    metadata: { name: 'set-{{ .path.basename }}', finalizers: CASCADE },
    spec: {
      project: 'default',
      source: { repoURL: repo.url, path: '{{ .path.path }}' },
      destination: { server: IN_CLUSTER, namespace: target.namespace },
      syncPolicy: { automated: {} },
    },
  };
  const spec = { goTemplate: true, generators: [{ matrix: { generators: [{ clusters: {} }, folders] } }], template };
  const set = { metadata: { name: 'folders', namespace: home.namespace }, spec };
  await done(api.post('/api/v1/applicationsets', set));
  await eventually(async () => expect(await target.names('ConfigMap')).toEqual(expect.arrayContaining(['a', 'b'])));

  folders.git.directories = [{ path: 'sets/a' }];
  await done(api.post('/api/v1/applicationsets?upsert=true', set));
  await eventually(async () => {
    expect(await home.names('Application')).toEqual(['set-a']);
    expect((await home.get('ApplicationSet', 'folders')).status.resources).toMatchObject([{ status: 'Synced' }]);
  });
  await done(api.delete(`/api/v1/applicationsets/folders?appsetNamespace=${home.namespace}`));
}

export async function workingDay(installation) {
  await administer(installation);
  await deploy(installation);
  await inspectAndDelete(installation);
  await generate(installation);
  await done(installation.api.delete('/api/v1/session'));
}
