// What the values make of the chart, as far as that shows without a cluster.
import { describe, expect, it } from '@jest/globals';
import { readFile } from 'node:fs/promises';
import { parseYaml } from '@windlass/manifest';
import { CHART, render } from './testing/site.ts';

const componentOf = ({ metadata }) => metadata.labels?.['app.kubernetes.io/component'];
const all = (objects, kind, component) =>
  objects.filter((object) => object.kind === kind && (!component || componentOf(object) === component));
const one = (objects, kind, component) => all(objects, kind, component)[0];
const podOf = (objects, component) => one(objects, 'Deployment', component).spec.template.spec;
const variablesOf = ({ containers: [{ env }] }) =>
  Object.fromEntries(env.map(({ name, value, valueFrom }) => [name, value ?? valueFrom.secretKeyRef?.name]));
const dataOf = (objects, name) => all(objects, 'ConfigMap').find(({ metadata }) => metadata.name === name).data;

describe("a service's values", () => {
  it('give it, and no other, an autoscaler, a budget, a policy and a monitor', async () => {
    const on = { enabled: true };
    const repoServer = {
      replicas: 7,
      autoscaling: on,
      podDisruptionBudget: { ...on, minAvailable: 0 },
      networkPolicy: { ...on, egress: [{ ports: [{ port: 443 }] }] },
      serviceMonitor: { ...on, interval: '10s', labels: { release: 'prometheus' } },
    };
    const objects = await render({ repoServer, plugins: [{ name: 'beside', image: 'beside:1', sidecar: true }] });
    const [scaler, budget, policy, monitor] = [
      'HorizontalPodAutoscaler',
      'PodDisruptionBudget',
      'NetworkPolicy',
      'ServiceMonitor',
    ].map((kind) => all(objects, kind));

    expect(one(objects, 'Deployment', 'repo-server').spec).not.toHaveProperty('replicas');
    expect(scaler).toMatchObject([
      { spec: { scaleTargetRef: { name: 'cd-windlass-repo-server' }, minReplicas: 7, maxReplicas: 7 } },
    ]);
    expect(budget).toMatchObject([{ spec: { minAvailable: 0 } }]);
    const portsOf = (rules) => rules.map(({ ports }) => ports[0].port);
    expect(policy.map(({ spec }) => [portsOf(spec.ingress), portsOf(spec.egress)])).toEqual([
      [
        [8084, 8085],
        [53, 'nats', 'redis', 443],
      ],
    ]);
    expect(monitor).toMatchObject([
      {
        metadata: { labels: { release: 'prometheus' } },
        spec: { endpoints: [{ port: 'metrics', interval: '10s' }, { port: 'plugin-8085' }] },
      },
    ]);
    expect(one(objects, 'Service', 'repo-server')).toMatchObject({
      metadata: { labels: monitor[0].spec.selector.matchLabels },
      spec: {
        ports: [
          { name: 'metrics', port: 8084 },
          { name: 'plugin-8085', port: 8085 },
        ],
      },
    });
  });

  it('change what they name in its pod, and leave the rest', async () => {
    const controller = {
      livenessProbe: { failureThreshold: 9 },
      securityContext: { readOnlyRootFilesystem: false },
      podLabels: { team: 'platform', 'app.kubernetes.io/component': 'other' },
      serviceAccount: { create: false, name: 'deployer' },
      topologySpreadConstraints: [{ topologyKey: 'zone' }],
    };
    const objects = await render({ controller, podSecurityContext: { runAsNonRoot: true } });
    const { selector, template } = one(objects, 'Deployment', 'app-controller').spec;
    expect(template).toMatchObject({
      metadata: { labels: { team: 'platform', ...selector.matchLabels } },
      spec: {
        serviceAccountName: 'deployer',
        topologySpreadConstraints: [{ topologyKey: 'zone', labelSelector: selector }],
        containers: [
          {
            livenessProbe: { httpGet: { path: '/healthz' }, failureThreshold: 9 },
            securityContext: { readOnlyRootFilesystem: false, allowPrivilegeEscalation: false },
          },
        ],
      },
    });
    expect(template.spec.securityContext).toEqual({ runAsNonRoot: true });
    expect(all(objects, 'ServiceAccount', 'app-controller')).toEqual([]);
    expect(one(objects, 'ClusterRoleBinding').subjects).toMatchObject([{ name: 'deployer' }]);
  });
});

describe('NATS and Redis', () => {
  it('admit only their clients', async () => {
    const networkPolicy = { enabled: true };
    const objects = await render({ nats: { replicas: 3, networkPolicy }, redis: { networkPolicy } });
    const admitted = (component) =>
      one(objects, 'NetworkPolicy', component).spec.ingress.map(({ ports, from }) => [
        ports[0].port,
        from.flatMap(({ podSelector }) => podSelector.matchExpressions[0].values).join(' '),
      ]);
    expect(admitted('redis')).toEqual([['redis', 'api-server app-controller appset-controller repo-server']]);
    expect(admitted('nats')).toEqual([
      ['nats', 'api-server app-controller appset-controller cmp-sidecar notifications repo-server'],
      ['cluster', 'nats'],
    ]);
  });

  it('can be external, and the pods then see only the authority that vouches for one', async () => {
    const objects = await render({
      nats: { external: { url: 'tls://a:4222,tls://b:4222' }, tls: { enabled: true, existingSecret: 'trust' } },
      redis: { external: { url: 'rediss://c:6380/2', username: 'windlass' }, existingSecret: 'login' },
    });
    const pod = podOf(objects, 'api-server');
    expect(variablesOf(pod)).toMatchObject({
      WINDLASS_NATS_URL: 'tls://a:4222,tls://b:4222',
      WINDLASS_NATS_PASSWORD: 'cd-windlass-nats',
      WINDLASS_REDIS_URL: 'rediss://c:6380/2',
      WINDLASS_REDIS_USER: 'windlass',
      WINDLASS_REDIS_PASSWORD: 'login',
    });
    expect(pod.volumes.flatMap(({ secret }) => secret ?? [])).toEqual([
      { secretName: 'trust', items: [{ key: 'ca.crt', path: 'ca.crt' }] },
    ]);
    const theirs = objects.filter((object) => ['nats', 'redis'].includes(componentOf(object)));
    expect(theirs.map(({ kind }) => kind)).toEqual(['Secret', 'ConfigMap']);
    expect(theirs[1].data['authorization.conf']).toContain('user: "repo-server"');
  });
});

describe('applicationNamespaces', () => {
  /** The services that may read Secrets in a namespace, or everywhere, with the names that limit each. */
  const secretReaders = (objects, namespace) =>
    Object.fromEntries(
      all(objects, namespace ? 'Role' : 'ClusterRole')
        .filter(({ metadata }) => metadata.namespace === namespace)
        .flatMap((role) =>
          role.rules
            .filter(({ resources }) => resources?.includes('secrets'))
            .map(({ resourceNames = 'any' }) => [componentOf(role), String(resourceNames)]),
        ),
    );

  it("keeps code hosts, and the teams' Secrets, closed until there is an allow list", async () => {
    const applicationNamespaces = ['team-a', 'squad-*'];
    const closed = await render({ applicationNamespaces, configs: { params: { 'application.namespaces': 'old' } } });
    expect(dataOf(closed, 'argocd-cmd-params-cm')).toEqual({
      'application.namespaces': 'team-a,squad-*,old',
      'applicationsetcontroller.namespaces': 'team-a,squad-*',
      'notificationscontroller.selfservice.enabled': 'true',
      'windlass.appset.scm.providers.in.other.namespaces': 'false',
    });
    expect(secretReaders(closed, 'team-a')).toEqual({ notifications: 'argocd-notifications-secret' });

    const params = {
      'applicationsetcontroller.allowed.scm.providers': 'https://git.example.com',
      'notificationscontroller.selfservice.enabled': false,
    };
    const open = await render({ applicationNamespaces, configs: { params } });
    expect(secretReaders(open, 'team-a')).toEqual({ 'api-server': 'any', 'appset-controller': 'any' });
    expect(secretReaders(open, undefined)).toEqual({});
  });
});

describe('the chart', () => {
  it.each([
    [{}, '/', 'https'],
    [{ 'server.insecure': true, 'server.rootpath': '/cd/' }, '/cd', 'http'],
  ])('has an Ingress that follows the parameters %j', async (params, path, name) => {
    const ingress = { enabled: true, hosts: ['cd.example.com'] };
    expect(one(await render({ server: { ingress }, configs: { params } }), 'Ingress').spec.rules).toMatchObject([
      { host: 'cd.example.com', http: { paths: [{ path, backend: { service: { port: { name } } } }] } },
    ]);
  });

  it('ships the dashboard and the alerts as they are', async () => {
    const on = { enabled: true };
    const objects = await render({ monitoring: { dashboard: on, alerts: on }, otlp: { address: 'otel:4318' } });
    const read = (file) => readFile(`${CHART}/monitoring/${file}`, 'utf8');
    const { metadata, data } = one(objects, 'ConfigMap', 'dashboard');
    expect(metadata.labels).toMatchObject({ grafana_dashboard: '1' });
    expect(JSON.parse(data['windlass.json'])).toEqual(JSON.parse(await read('dashboard.json')));
    expect(one(objects, 'PrometheusRule').spec).toEqual(parseYaml(await read('alerts.yaml')));
    expect(dataOf(objects, 'argocd-cmd-params-cm')).toEqual({ 'otlp.address': 'otel:4318' });
  });

  it('has, in its HA values, more than one of everything but Redis, and a budget for each', async () => {
    const objects = await render({}, { flags: ['--values', `${CHART}/values-ha.yaml`] });
    const workloads = [...all(objects, 'Deployment'), ...all(objects, 'StatefulSet')];
    expect(workloads.filter(({ spec }) => spec.replicas < 2).map(componentOf)).toEqual(['redis']);
    expect(all(objects, 'PodDisruptionBudget')).toHaveLength(workloads.length - 1);
  });

  it.each([
    [{ repoServer: { replicas: 'many' } }, '/repoServer/replicas'],
    [{ server: { autoscalling: {} } }, 'autoscalling'],
    [{ nats: { replicas: 2 } }, '/nats/replicas'],
    [{ applicationNamespaces: ['a,b'] }, '/applicationNamespaces/0'],
    [{ destinationNamespaces: ['team-*'] }, '/destinationNamespaces/0'],
    [{ redis: { external: { url: 'redis://:swordfish@cache' } } }, '/redis/external/url'],
    [{ redis: { external: { url: 'redis://cache' } } }, 'needs redis.existingSecret'],
    [{ nats: { external: { url: 'nats://bus' }, tls: { enabled: true } } }, 'must start with tls://'],
    [{ server: { replicas: 3, autoscaling: { enabled: true, maxReplicas: 2 } } }, 'maxReplicas is 2'],
    [{ server: { podDisruptionBudget: { enabled: true, minAvailable: 1, maxUnavailable: 1 } } }, 'not both'],
  ])('refuses %j', async (values, cause) => {
    await expect(render(values)).rejects.toThrow(cause);
  });
});
