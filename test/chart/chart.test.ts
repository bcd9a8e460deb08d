import { beforeAll, describe, expect, it } from '@jest/globals';
import { spawn } from 'node:child_process';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BusConnection, natsPermissions, SERVICE_NAMES } from '@windlass/bus';
import { parseManifests } from '@windlass/manifest';
import { freePort } from '@windlass/sandbox';
import { eventually } from '../support/index.ts';
import { environmentOf as containerEnvironment } from './testing/containers.ts';
import { CHART, render, Site } from './testing/site.ts';

const NAMESPACE = 'delivery';

const CUE = { name: 'cue', image: 'example.com/cue:1', spec: { version: 'v1.0', generate: { command: ['cue'] } } };
const BESIDE = { name: 'beside', image: 'example.com/beside:1', sidecar: true };

const site = new Site();
const { teardown } = site;
let dir, cluster;

beforeAll(async () => {
  [dir, cluster] = [site.dir, site.cluster.in(NAMESPACE)];
  await helm(['install', 'cd', CHART, '--create-namespace'], { plugins: [CUE, BESIDE] });
});

const run = (program, args, input) => site.run(program, [...args, '--namespace', NAMESPACE], { input });
const helm = (args, values) => site.helm([...args, '--namespace', NAMESPACE], values);
const podOf = async (component) => (await cluster.get('Deployment', `cd-windlass-${component}`)).spec.template.spec;

const pluginPod = async () =>
  (await cluster.list('Deployment')).find(({ metadata }) => metadata.labels['windlass.dev/plugin']).spec.template.spec;

const environmentOf = ({ containers: [first] }) => containerEnvironment(cluster, first);

async function isAllowed(service, verb, qualifiedResource, namespace) {
  const [resource, group] = qualifiedResource.split(/\.(.*)/);
  const user = `system:serviceaccount:${NAMESPACE}:${(await podOf(service)).serviceAccountName}`;
  const spec = { user, resourceAttributes: { verb, resource, group, namespace } };
  const path = '/apis/authorization.k8s.io/v1/subjectaccessreviews';
  return (await cluster.client.request({ method: 'POST', path, body: { spec } })).status.allowed;
}

describe('the chart', () => {
  it('has the version of the package', async () => {
    const { version } = JSON.parse(await readFile('package.json', 'utf8'));
    expect((await podOf('api-server')).containers[0].image).toBe(`windlass:${version}`);
  });

  it.each(SERVICE_NAMES)('runs %s on its own, with probes and a read-only root', async (service) => {
    expect((await podOf(service)).containers.slice(0, 1)).toMatchObject([
      {
        args: ['node', `apps/${service}/dist/main.js`],
        livenessProbe: { httpGet: { path: '/healthz' } },
        readinessProbe: { httpGet: { path: '/readyz' } },
        securityContext: { readOnlyRootFilesystem: true },
      },
    ]);
  });

  it('has pods that the restricted Pod Security Standard admits', async () => {
    const labels = { 'pod-security.kubernetes.io/enforce': 'restricted' };
    await cluster.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'restricted', labels } });
    for (const name of [...SERVICE_NAMES, 'nats', 'redis', 'plugin']) {
      const spec = await (name === 'plugin' ? pluginPod() : podOf(name));
      const pod = { apiVersion: 'v1', kind: 'Pod', metadata: { name }, spec };
      await expect(cluster.in('restricted').create(pod)).resolves.toMatchObject({ kind: 'Pod' });
    }
  });

  it("runs a plugin in its own image, on its own or beside repo-server, with a login for that plugin's subjects only", async () => {
    const [own, repoServer] = [await pluginPod(), await podOf('repo-server')];
    expect(await environmentOf(repoServer)).toMatchObject({ WINDLASS_PLUGINS: 'beside,cue-v1.0' });
    const { data } = await cluster.get('ConfigMap', 'cd-windlass-nats');
    for (const [plugin, { image }, pod] of [
      ['cue-v1.0', CUE, own],
      ['beside', BESIDE, repoServer],
    ]) {
      const container = pod.containers.at(-1);
      const { user, permissions } = natsPermissions({ plugin });
      const env = await environmentOf({ containers: [container] });
      expect([container.image, pod.initContainers[0].name, env.WINDLASS_NATS_USER]).toEqual([
        image,
        'copy-runtime',
        user,
      ]);
      expect(Object.keys(env).join()).not.toMatch(/REDIS|CACHE/);
      expect(data['nats.conf']).toContain(JSON.stringify(permissions));
      expect(pod.automountServiceAccountToken).toBe(false);
    }
    const file = own.volumes.find(({ name }) => name.startsWith('file-')).configMap.name;
    const [written] = parseManifests((await cluster.get('ConfigMap', file)).data['plugin.yaml'], 'plugin.yaml');
    expect(written).toMatchObject({ kind: 'ConfigManagementPlugin', metadata: { name: 'cue' }, spec: CUE.spec });
  });

  it.each([
    [[CUE, CUE], 'there are two named cue-v1.0'],
    [[{ ...CUE, name: 'a,b' }], 'may hold only letters'],
    [[{ name: 'cue' }], 'needs a spec, or an image'],
  ])('refuses the plugins %j', async (plugins, message) => {
    await expect(render({ plugins })).rejects.toThrow(message);
  });

  it.each([
    ['app-controller', 'delete', 'deployments.apps', 'default', true],
    ['api-server', 'patch', 'applications.argoproj.io', NAMESPACE, true],
    ['api-server', 'list', 'applications.argoproj.io', 'default', false],
    ['api-server', 'update', 'secrets', NAMESPACE, true],
    ['api-server', 'update', 'secrets', 'default', false],
    ['api-server', 'update', 'configmaps', NAMESPACE, false],
    ['api-server', 'update', 'appprojects.argoproj.io', NAMESPACE, true],
    ['api-server', 'list', 'events', NAMESPACE, true],
    ['api-server', 'create', 'pods', NAMESPACE, false],
    ['repo-server', 'get', 'configmaps', NAMESPACE, false],
  ])('lets %s %s %s in %s: %s', async (service, verb, resource, namespace, allowed) => {
    expect(await isAllowed(service, verb, resource, namespace)).toBe(allowed);
  });

  it('binds nothing cluster-wide without clusterAdminAccess', async () => {
    const kinds = (await render({ controller: { clusterAdminAccess: false } })).map(({ kind }) => kind);
    expect(kinds).toContain('RoleBinding');
    expect(kinds).not.toContain('ClusterRoleBinding');
  });

  it('gives an outside program a login that hears only the events listed for it', async () => {
    const objects = await render({ nats: { logins: [{ name: 'ci', events: ['*.shop.*'] }] } });
    const nats = (wanted) =>
      objects.find(({ kind, metadata }) => kind === wanted && metadata.name === 'cd-windlass-nats');
    const [, permissions] = /"outside\.ci".*?permissions: (\S+)/s.exec(nats('ConfigMap').data['nats.conf']);
    expect(JSON.parse(permissions)).toEqual({
      publish: { allow: ['windlass.v1.*.*'] },
      subscribe: { allow: ['windlass.inbox.outside.ci.>', 'windlass.v1.event.*.shop.*'] },
    });
    expect(nats('Secret').data).toHaveProperty('outside-ci');
  });

  it('configures a NATS server that admits each service with the login in its environment', async () => {
    const port = await freePort();
    const { data } = await cluster.get('ConfigMap', 'cd-windlass-nats');
    await writeFile(join(dir, 'nats.conf'), data['nats.conf'].replace('/data', dir));
    const here = ['--addr', '127.0.0.1', '--port', port, '--http_port', await freePort()].map(String);
    const env = { PATH: process.env.PATH, ...(await environmentOf(await podOf('nats'))) };
    const server = spawn('nats-server', ['--config', 'nats.conf', ...here], { cwd: dir, env, stdio: 'ignore' });
    teardown.add({ stop: () => void server.kill('SIGKILL') });

    const log = { info() {}, warn() {}, error() {} };
    for (const pod of await Promise.all([...SERVICE_NAMES.map(podOf), pluginPod()])) {
      const { WINDLASS_NATS_USER: user, WINDLASS_NATS_PASSWORD: password } = await environmentOf(pod);
      const connection = new BusConnection({ url: `nats://127.0.0.1:${port}`, user, password }, log);
      teardown.add({ stop: () => connection.close() });
      await eventually(() => expect(connection.isConnected).toBe(true), { withinMs: 20_000 });
    }
  });

  it.each(['x'.repeat(53), '1.cd'])('is accepted by the API server with every value set, as %s', async (name) => {
    const on = { enabled: true };
    const pods = {
      podAnnotations: { team: 'platform' },
      nodeSelector: { pool: 'system' },
      tolerations: [{ key: 'system', operator: 'Exists' }],
      podLabels: { team: 'platform' },
      priorityClassName: 'system-cluster-critical',
      topologySpreadConstraints: [{ topologyKey: 'zone', maxSkew: 1, whenUnsatisfiable: 'ScheduleAnyway' }],
      podDisruptionBudget: on,
      networkPolicy: { ...on, egress: [{ ports: [{ port: 443 }] }] },
      affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: 'zone' }] } },
    };
    const service = {
      ...pods,
      replicas: 2,
      clusterAdminAccess: true,
      clusterRoleRules: [{ apiGroups: [''], resources: ['nodes'], verbs: ['list'] }],
      env: [{ name: 'HTTPS_PROXY', value: 'http://proxy.example.com' }],
      serviceAccount: { annotations: { role: 'deployer' } },
      autoscaling: on,
      serviceMonitor: on,
      strategy: { rollingUpdate: { maxSurge: 0, maxUnavailable: 1 } },
      tmpVolume: { emptyDir: { sizeLimit: '8Gi' } },
      envFrom: [{ secretRef: { name: 'vault' } }],
      volumes: [{ name: 'tools', emptyDir: {} }],
      volumeMounts: [{ name: 'tools', mountPath: '/tools' }],
      initContainers: [{ name: 'fetch', image: 'fetch:1', volumeMounts: [{ name: 'tools', mountPath: '/tools' }] }],
      extraContainers: [{ name: 'proxy', image: 'proxy:1' }],
    };
    const values = {
      image: { tag: 2, digest: `sha256:${'0'.repeat(64)}` },
      applicationNamespaces: ['default', NAMESPACE, '/^team-.$/'],
      destinationNamespaces: ['default'],
      destinationRoleRules: service.clusterRoleRules,
      imagePullSecrets: [{ name: 'pull' }],
      configs: { create: false },
      otlp: { address: 'otel:4317' },
      controller: service,
      server: { ...service, service: { type: 'LoadBalancer', annotations: { internal: 'true' } }, ingress: on },
      applicationSet: { ...service, extraRoleRules: service.clusterRoleRules },
      repoServer: service,
      nats: { ...pods, replicas: 3, tls: on },
      redis: { ...pods, tls: on },
      plugins: [false, true].map((sidecar) => ({
        ...service,
        name: `${'Long_name.'.repeat(8)}${sidecar}`,
        spec: CUE.spec,
        sidecar,
        imagePullPolicy: 'Always',
        automountServiceAccountToken: true,
        resources: { limits: { memory: '1Gi' } },
        initContainers: [],
        volumes: [{ name: 'keys', secret: { secretName: 'keys' } }],
        volumeMounts: [{ name: 'keys', mountPath: '/keys' }],
      })),
    };
    const items = (await render(values, { name })).filter(({ kind }) => kind !== 'ServiceMonitor');
    const input = JSON.stringify({ apiVersion: 'v1', kind: 'List', items });
    const applied = await site.run('kubectl', ['create', '--dry-run=server', '-o', 'name', '-f', '-'], { input });
    expect(applied.match(/^(deployment|statefulset)/gm)).toHaveLength(SERVICE_NAMES.length + 3);
  });

  // `helm upgrade --reuse-values` puts the older chart's defaults in place of today's.
  it('renders the same from the values of its first version alone', async () => {
    const chart = join(dir, 'chart');
    await cp(CHART, chart, { recursive: true });
    await cp(new URL('testing/first-values.yaml', import.meta.url), join(chart, 'values.yaml'));
    const values = { credentials: { create: false }, plugins: [CUE, BESIDE] };
    expect(await render(values, { chart })).toEqual(await render(values));
  });

  it('keeps, through an upgrade, its credentials and what others have written since', async () => {
    await cluster.patch('Secret', 'argocd-secret', { stringData: { 'server.secretkey': 'made at the first start' } });
    const before = await environmentOf(await podOf('app-controller'));

    await helm(['upgrade', 'cd', CHART], { configs: { params: { 'server.insecure': true, limit: 1_000_000 } } });
    expect(await environmentOf(await podOf('app-controller'))).toEqual(before);
    expect((await cluster.get('Secret', 'argocd-secret')).data).toHaveProperty(['server.secretkey']);
    expect((await cluster.get('ConfigMap', 'argocd-cmd-params-cm')).data).toEqual({
      'server.insecure': 'true',
      limit: '1000000',
    });
  });

  it('keeps its passwords and certificates when NATS becomes a cluster', async () => {
    const tls = { enabled: true };
    const secrets = async () =>
      Object.fromEntries((await cluster.list('Secret')).map((it) => [it.metadata.name, it.data]));
    await helm(['upgrade', 'cd', CHART], { nats: { tls }, redis: { tls } });
    const before = Object.entries(await secrets()).filter(([name]) => name.startsWith('cd-windlass-'));
    expect(before).toHaveLength(5);

    await helm(['upgrade', 'cd', CHART], { nats: { tls, replicas: 3 }, redis: { tls } });
    expect(await secrets()).toMatchObject(Object.fromEntries(before));
    expect(await cluster.names('Deployment')).not.toContain('cd-windlass-nats');
  });

  it('leaves the CRDs and the projects at an uninstall', async () => {
    await cluster.create({
      apiVersion: 'argoproj.io/v1alpha1',
      kind: 'AppProject',
      metadata: { name: 'default' },
      spec: {},
    });
    await run('helm', ['uninstall', 'cd']);
    expect(await cluster.names('Deployment')).toEqual([]);
    expect(await cluster.names('AppProject')).toEqual(['default']);
  });
});
