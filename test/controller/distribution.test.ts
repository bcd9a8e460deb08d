import { expect } from '@jest/globals';
import { kubeconfigAccess } from '@windlass/kube';
import { IN_CLUSTER } from '@windlass/model';
import { configMap, endToEnd, eventually } from '../support/index.ts';
import { automated } from './marks.ts';

const it = endToEnd({ flags: ['--controllers', 2], workloads: false });
const REPLICAS = ['app-controller-0', 'app-controller-1'];
const ASSIGNMENT = 'windlass-app-controller';

const shardsOf = async ({ api }) => (await api.get('/api/v1/shards')).json.items;
const ownersOf = async (t, server) => (await shardsOf(t)).flatMap((row) => (row.server === server ? row.replica : []));
const processOf = ({ stack }, replica) => stack.processes('app-controller')[REPLICAS.indexOf(replica)];
const metricsOf = async (t, replica) => (await fetch(processOf(t, replica).metrics)).text();

/** Applications on the installation's own cluster, each with one ConfigMap. */
async function deploy({ repo, anotherApp }, count) {
  const names = Array.from({ length: count }, (_, i) => `part-${i}`);
  await repo.commit({
    write: Object.fromEntries(names.map((name) => [`${name}/a.yaml`, configMap(name, { value: 'git' })])),
  });
  const apps = names.map((name) => anotherApp(name));
  await Promise.all(apps.map((app, i) => app.create({ source: { path: names[i] }, ...automated({ selfHeal: true }) })));
  await Promise.all(apps.map((app) => app.finished()));
  return apps;
}

const values = async ({ cluster }) => [...new Set((await cluster.list('ConfigMap')).map(({ data }) => data.value))];

async function drift({ cluster }) {
  for (const name of await cluster.names('ConfigMap'))
    await cluster.patch('ConfigMap', name, { data: { value: 'hand' } });
}

const repaired = (t) => eventually(async () => expect(await values(t)).toEqual(['git']));

/** Registers the one API server again, under a URL that makes it another cluster. */
async function register({ control }, name, shard) {
  const { server } = (await kubeconfigAccess(control.kubeconfig)).endpoint;
  const labels = { 'argocd.argoproj.io/secret-type': 'cluster' };
  const stringData = { name, server: `${String(server).replace(/\/$/, '')}/${name}`, shard, config: '{}' };
  await control.create({ apiVersion: 'v1', kind: 'Secret', metadata: { name, labels }, stringData });
  return stringData.server;
}

it('splits a heavy cluster, serves each application from its owner, and passes all to a survivor', async (t) => {
  const apps = await deploy(t, 8);
  await eventually(async () => expect(await ownersOf(t, IN_CLUSTER)).toEqual(REPLICAS));
  const rows = JSON.parse((await t.cli(['cluster', 'shards', '-o', 'json'])).stdout);
  expect(rows.reduce((sum, row) => sum + row.apps, 0)).toBe(8);
  expect((await t.cli(['cluster', 'shards'])).stdout).toMatch(/in-cluster +app-controller-1 +\d+ +\d+/);
  for (const { replica, apps: count } of rows) {
    const metrics = await metricsOf(t, replica);
    expect(metrics.match(/^argocd_app_info\{/gm)).toHaveLength(count);
    expect(metrics).toContain(`windlass_cluster_owner{server="${IN_CLUSTER}",replica="${replica}"} 1`);
  }
  for (const { name } of apps) {
    expect((await t.api.get(`/api/v1/applications/${name}/resource-tree`)).json.nodes).toHaveLength(1);
  }

  // The first is the coordinator too.
  const { pid } = processOf(t, REPLICAS[0]);
  process.kill(pid, 'SIGSTOP');
  try {
    await drift(t);
    await repaired(t);
    expect(await ownersOf(t, IN_CLUSTER)).toEqual([REPLICAS[1]]);
  } finally {
    process.kill(pid, 'SIGCONT');
  }
  await eventually(async () => expect(await ownersOf(t, IN_CLUSTER)).toEqual(REPLICAS));
  for (const app of apps) expect((await app.finished()).operation.sync.autoHealAttemptsCount).toBe(1);

  const evictions = () => REPLICAS.map((replica) => t.stack.log(replica).split('stopped renewing').length);
  const before = evictions();
  process.kill(processOf(t, REPLICAS[1]).pid, 'SIGTERM');
  await eventually(async () => expect(await ownersOf(t, IN_CLUSTER)).toEqual([REPLICAS[0]]));
  expect(evictions()).toEqual(before);
  await Promise.all(apps.map((app) => app.delete()));
});

it('keeps clusters of one pin together, and those of different pins apart', async (t) => {
  const servers = [await register(t, 'a', '4'), await register(t, 'b', '4'), await register(t, 'c', '6')];
  await eventually(async () => {
    const [a, b, c] = await Promise.all(servers.map((server) => ownersOf(t, server)));
    expect([a, [...a, ...c].sort()]).toEqual([b, REPLICAS]);
  });
});

it.each([
  ['deleted', ({ control }) => control.delete('Lease', ASSIGNMENT)],
  [
    'damaged',
    ({ control }) =>
      control.patch('Lease', ASSIGNMENT, { metadata: { annotations: { 'windlass.dev/assignment': '{' } } }),
  ],
])('writes the assignment again once it is %s', async (t, _, strike) => {
  await deploy(t, 1);
  await strike(t);
  await drift(t);
  await repaired(t);
});

it('owns nothing while a release without distribution holds the Lease', async (t) => {
  await deploy(t, 1);
  await t.control.patch('Lease', ASSIGNMENT, { spec: { holderIdentity: 'older', leaseDurationSeconds: 600 } });
  for (const replica of REPLICAS) {
    await eventually(async () => expect(await metricsOf(t, replica)).not.toMatch(/^argocd_(app|cluster)_info\{/m));
  }
  await drift(t);
  expect([await ownersOf(t, IN_CLUSTER), await values(t)]).toEqual([['older'], ['hand']]);

  await t.control.patch('Lease', ASSIGNMENT, { spec: { holderIdentity: null } });
  await repaired(t);
});

it('says that a status is stale while nobody owns the application', async (t) => {
  const [app] = await deploy(t, 1);
  const pids = REPLICAS.map((replica) => processOf(t, replica).pid);
  pids.forEach((pid) => process.kill(pid, 'SIGSTOP'));
  try {
    await eventually(async () => expect(await ownersOf(t, IN_CLUSTER)).toEqual(['']));
    const { status } = (await t.api.get(`/api/v1/applications/${app.name}`)).json;
    expect(status.conditions).toMatchObject([{ type: 'StaleStatusWarning' }]);
    expect((await t.api.get('/api/v1/clusters?name=in-cluster')).text).toContain('no app-controller owns it');
  } finally {
    pids.forEach((pid) => process.kill(pid, 'SIGCONT'));
  }
  await drift(t);
  await repaired(t);
});
