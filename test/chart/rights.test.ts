// The chart at work: each service runs from its rendered pod, with the rights of its own ServiceAccount and no others.
import { afterEach, beforeAll, describe, expect, it } from '@jest/globals';
import { X509Certificate } from 'node:crypto';
import { checkServerIdentity } from 'node:tls';
import { startReceiver } from '@windlass/notifiers/testing';
import { Teardown } from '@windlass/sandbox';
import { Api } from '../support/api.ts';
import { startGitHost } from '../support/git-host.ts';
import { configMap } from '../support/index.ts';
import { environmentOf } from './testing/containers.ts';
import { Pods } from './testing/pods.ts';
import { CHART, Site } from './testing/site.ts';
import { deploy, workingDay } from './testing/working-day.ts';

const site = new Site();
const teardown = new Teardown();
let gitHost;

beforeAll(async () => void (gitHost = site.teardown.add(await startGitHost())));
afterEach(() => teardown.stop());

const NO_CLUSTER_RIGHTS = { controller: { clusterAdminAccess: false } };

/** Makes the namespaces of a release, of its Applications if that is another, and of what they deploy. */
async function namespaces(name, homeName = name) {
  const [control, home, target] = [name, homeName, `${name}-shop`].map((namespace) => site.cluster.in(namespace));
  for (const namespace of new Set([name, homeName, target.namespace])) await site.cluster.createNamespace(namespace);
  return { control, home, target };
}

function install({ control }, values, { flags = [], ...options } = {}) {
  return site.helm(['install', 'cd', CHART, '--namespace', control.namespace, ...flags], values, options);
}

async function start(places) {
  const { control } = places;
  const pods = teardown.add(new Pods(site, control));
  await pods.start();
  const password = atob((await control.get('Secret', 'argocd-initial-admin-secret')).data.password);
  const api = await new Api(`https://${pods.addressOf('cd-windlass-api-server', 443)}`).login('admin', password);
  const [repo, receiver] = [await gitHost.create(control.namespace), teardown.add(await startReceiver())];
  return { ...places, pods, api, repo, receiver };
}

/** Stops the services, since that takes rights too, and resolves to all that they were refused. */
async function refusalsOf({ control, pods }) {
  await pods.stop();
  expect(pods.deaths).toEqual([]);
  const requests = (await site.requestsFrom(control.namespace)).filter(({ account }) => account !== 'installer');
  expect([...new Set(requests.map(({ account }) => account))].sort()).toEqual(
    ['api-server', 'app-controller', 'appset-controller', 'notifications'].map((name) => `cd-windlass-${name}`),
  );
  return [...new Set(requests.filter(({ isRefused }) => isRefused).map((it) => `${it.account}: ${it.request}`))];
}

/** The kubeconfig of somebody who may do anything in these namespaces, and nothing anywhere else. */
async function ownerOf(first, ...others) {
  const [apiVersion, metadata] = ['rbac.authorization.k8s.io/v1', { name: 'installer' }];
  await first.create({ apiVersion: 'v1', kind: 'ServiceAccount', metadata });
  const roleRef = { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'cluster-admin' };
  const subjects = [{ kind: 'ServiceAccount', name: 'installer', namespace: first.namespace }];
  for (const place of [first, ...others])
    await place.create({ apiVersion, kind: 'RoleBinding', metadata, roleRef, subjects });
  return site.kubeconfigOf(first.namespace, 'installer');
}

describe('the installed chart does a day of work with no request refused', () => {
  it('by default', async () => {
    const places = await namespaces('default-values');
    await install(places, {});
    const installation = await start(places);
    await workingDay(installation);
    expect(await refusalsOf(installation)).toEqual([]);
  });

  it('with Applications in a named namespace, and no cluster-wide right', async () => {
    const places = await namespaces('any-namespace', 'team-a');
    const destinationNamespaces = [places.target.namespace];
    await install(places, { ...NO_CLUSTER_RIGHTS, applicationNamespaces: ['team-a'], destinationNamespaces });
    const installation = await start(places);
    await workingDay(installation);
    expect(await refusalsOf(installation)).toEqual([]);
  });

  it('in some namespaces only, installed by their owner', async () => {
    const places = await namespaces('namespace-only');
    await site.run('kubectl', ['apply', '--server-side', '--force-conflicts', '-f', `${CHART}/crds`]);
    const values = { ...NO_CLUSTER_RIGHTS, destinationNamespaces: [places.target.namespace] };
    await install(places, values, { flags: ['--skip-crds'], kubeconfig: await ownerOf(places.control, places.target) });
    const installation = await start(places);
    await workingDay(installation);
    expect(await refusalsOf(installation)).toEqual([]);
  });

  it("with a pattern of namespaces, somebody else's settings, a cluster of NATS, and TLS", async () => {
    const places = await namespaces('secured', 'squad-b');
    const { control } = places;
    await control.create(configMap('argocd-cmd-params-cm', { 'application.namespaces': 'overridden' }));
    const tls = { enabled: true };
    const backends = { nats: { replicas: 3, tls }, redis: { tls } };
    await install(places, { applicationNamespaces: ['squad-*'], configs: { create: false }, ...backends });
    const installation = await start(places);
    await workingDay(installation);

    const { pods } = installation;
    const read = async ({ ports }, port, path) => (await fetch(`http://127.0.0.1:${ports[port]}${path}`)).text();
    for (const member of pods.of('nats')) {
      expect(JSON.parse(await read(member, 'monitor', '/varz'))).toMatchObject({ tls_required: true, remotes: 2 });
    }
    const [repoServer] = pods.of('repo-server');
    expect(await read(repoServer, 'metrics', '/metrics')).toMatch(/^argocd_redis_request_total\{.*failed="false"/m);
    // Here they were reached on loopback. In a cluster the certificates must be those of the names.
    const env = await environmentOf(control, repoServer.container);
    for (const [backend, urls] of Object.entries({ nats: env.WINDLASS_NATS_URL, redis: env.WINDLASS_REDIS_URL })) {
      const { data } = await control.get('Secret', `cd-windlass-${backend}-tls`);
      const certificate = new X509Certificate(atob(data['tls.crt'])).toLegacyObject();
      for (const url of urls.split(','))
        expect(checkServerIdentity(new URL(url).hostname, certificate)).toBeUndefined();
    }
    expect(await refusalsOf(installation)).toEqual([]);
  });
});

it('notices a missing right, even one without which everything seems to work', async () => {
  const places = await namespaces('short-of-a-right');
  const { control, target } = places;
  await install(places, { ...NO_CLUSTER_RIGHTS, destinationNamespaces: [target.namespace] });
  const { rules } = await control.get('Role', 'cd-windlass-app-controller');
  await control.patch('Role', 'cd-windlass-app-controller', {
    rules: rules.filter((it) => it.resources[0] !== 'events'),
  });

  const installation = await start(places);
  await deploy(installation);
  expect(await refusalsOf(installation)).toEqual([
    'cd-windlass-app-controller: create /api/v1/namespaces/short-of-a-right/events',
  ]);
});
