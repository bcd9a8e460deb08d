import { afterAll, beforeAll, expect } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { IN_CLUSTER } from '@windlass/model';
import { startReceiver } from '@windlass/notifiers/testing';
import { startCollector } from '@windlass/tracing/testing';
import { list, TestSet } from '../application-sets/sets.ts';
import { configMap, endToEnd, eventually } from '../support/index.ts';
import { promtool, providePromtool } from './promtool.ts';
import { groupingOf, queries, selectorsOf, shownLabelsOf } from './shipped.ts';

const SERVICES = ['api-server', 'app-controller', 'appset-controller', 'notifications', 'repo-server'];
/** Prometheus adds these when it scrapes. */
const TARGET_LABELS = ['job', 'instance'];
const CANARY = 'canary-7f3a9c';

const [collector, receiver] = [await startCollector(), await startReceiver()];
const it = endToEnd({
  workloads: false,
  params: {
    'otlp.address': collector.address,
    'otlp.headers': `x-token=${CANARY}`,
    'otlp.attrs': 'deployment.environment:test',
    'windlass.app.metrics.labels': 'example.com/team',
    'windlass.app.metrics.conditions': 'ComparisonError',
    'windlass.cluster.metrics.labels': 'region',
  },
});
const withoutCollector = endToEnd();
beforeAll(providePromtool);
afterAll(() => [collector, receiver].forEach(({ stop }) => stop()));

function samplesIn(text) {
  return [...text.matchAll(/^(\w+)(?:\{(.*)\})? (\S+)$/gm)].map(([, metric, labels = '', value]) => ({
    ...Object.fromEntries([...labels.matchAll(/(\w+)="((?:\\.|[^"])*)"/g)].map(([, name, text]) => [name, text])),
    metric,
    value: Number(value),
  }));
}

const scrape = (stack) => Promise.all(SERVICES.map((service) => stack.metrics(service)));
const samplesOf = async (stack) => samplesIn((await scrape(stack)).join('\n'));
const reports = (stack, ...expected) =>
  eventually(async () => {
    const samples = await samplesOf(stack);
    for (const sample of expected)
      expect(samples.filter(({ metric }) => metric === sample.metric)).toContainEqual(expect.objectContaining(sample));
  });
const logOf = (stack, service) =>
  stack
    .log(`${service}-0`)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function newTrace() {
  const traceId = crypto.randomUUID().replaceAll('-', '');
  return { traceId, headers: { traceparent: `00-${traceId}-00f067aa0ba902b7-01` } };
}

/** Waits for a span of that name, and resolves to the way that led to it, each step as `service: name`. */
function wayTo(traceId, name) {
  return eventually(() => {
    const spans = collector.spans.filter((span) => span.traceId === traceId);
    const upFrom = ({ resource, name, parentId }) => [
      ...(parentId === '00f067aa0ba902b7' ? [] : upFrom(spans.find(({ spanId }) => spanId === parentId))),
      `${resource['service.name'].replace('windlass-', '')}: ${name.replace('windlass.internal.', '')}`,
    ];
    return upFrom(spans.find((span) => span.name === name));
  });
}

it('follows a push to the cluster in one trace, and times it', async ({ name, repo, app, api, stack }) => {
  const secret = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'login' }, stringData: { password: CANARY } };
  await repo.commit({ write: { 'a.yaml': configMap('a') } });
  await app.create({ syncPolicy: { automated: {} } });
  await app.is('Synced', 'Healthy');

  await repo.commit({ write: { 'secret.yaml': secret } });
  const { traceId, headers } = newTrace();
  const push = { ref: 'refs/heads/main', after: repo.head, repository: { html_url: repo.url, default_branch: 'main' } };
  await api.post('/api/webhook', push, { ...headers, 'x-github-event': 'push' });

  expect(await wayTo(traceId, 'Create secrets')).toEqual([
    'api-server: webhook',
    expect.stringMatching(/^app-controller: .*pushed$/),
    'app-controller: poll repository',
    'app-controller: reconcile',
    'app-controller: Create secrets',
  ]);
  await eventually(() =>
    expect(collector.spans).toContainEqual(
      expect.objectContaining({
        traceId,
        attributes: { 'windlass.app': `argocd/${name}` },
        resource: expect.objectContaining({ 'service.name': 'windlass-repo-server', 'deployment.environment': 'test' }),
      }),
    ),
  );
  await reports(
    stack,
    { metric: 'windlass_commit_to_live_seconds_count', dest_server: IN_CLUSTER, value: 1 },
    {
      metric: 'argocd_app_k8s_request_total',
      name,
      verb: 'Create',
      resource_kind: 'secrets',
      response_code: '201',
      value: 1,
    },
  );

  const logs = SERVICES.map((service) => stack.log(`${service}-0`));
  const told = [...logs, ...(await scrape(stack)), ...collector.requests.map(({ body }) => body)].join();
  for (const text of [CANARY, btoa(CANARY), api.token]) expect(told.includes(text)).toBe(false);
  expect(collector.requests[0].headers['x-token']).toBe(CANARY);
});

withoutCollector(
  "logs a sync under its request's trace, though no span is exported",
  async ({ name, repo, app, api, stack }) => {
    await repo.commit({ write: { 'a.yaml': configMap('a') } });
    await app.create();
    await app.is('OutOfSync');
    const { traceId, headers } = newTrace();
    await api.post(`/api/v1/applications/${name}/sync`, {}, headers);

    const entry = (fields) => expect.objectContaining({ app: `argocd/${name}`, trace_id: traceId, ...fields });
    await eventually(() =>
      expect(logOf(stack, 'app-controller')).toContainEqual(entry({ reason: 'OperationCompleted' })),
    );
    expect(logOf(stack, 'api-server')).toContainEqual(entry({ msg: 'a change was asked for' }));
  },
);

it('reports what was asked for, until the application is gone', async ({
  name,
  repo,
  app,
  control,
  cluster,
  stack,
}) => {
  const everything = { sourceRepos: ['*'], destinations: [{ server: '*', namespace: '*' }] };
  await control.create({
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'AppProject',
    metadata: { name },
    spec: { ...everything, orphanedResources: {} },
  });
  await cluster.create(configMap('stray'));
  await repo.commit({ write: { 'a.yaml': configMap('a') } });
  await app.create({ project: name, metadata: { labels: { 'example.com/team': 'blue' } } });
  await app.sync();
  await reports(
    stack,
    { metric: 'argocd_app_labels', name, label_example_com_team: 'blue' },
    { metric: 'argocd_app_orphaned_resources_count', name, project: name, value: 1 },
    { metric: 'argocd_app_sync_total', name, phase: 'Succeeded', value: 1 },
    { metric: 'argocd_cluster_labels', server: IN_CLUSTER, label_region: '' },
    { metric: 'argocd_kubectl_exec_pending', command: 'apply', value: 0 },
  );

  await app.delete();
  await eventually(async () => expect((await samplesOf(stack)).filter((sample) => sample.name === name)).toEqual([]));
});

it('drops the series of a cluster with its Secret', async ({ name, repo, app, control, stack }) => {
  const host = await startReceiver(() => ({ status: 403 }));
  try {
    const metadata = { name, labels: { 'argocd.argoproj.io/secret-type': 'cluster' } };
    await control.create({
      apiVersion: 'v1',
      kind: 'Secret',
      metadata,
      stringData: { name, server: host.url, config: '{}' },
    });
    await repo.commit({ write: { 'a.yaml': configMap('a') } });
    await app.create({ destination: { name, namespace: name } });
    await reports(
      stack,
      { metric: 'argocd_cluster_connection_status', server: host.url, value: 0 },
      { metric: 'argocd_kubectl_requests_total', host: new URL(host.url).host, code: '403' },
      { metric: 'argocd_app_reconcile_count', dest_server: host.url },
    );
    await control.delete('Secret', name);
    await eventually(async () => expect(await stack.metrics('app-controller')).not.toContain(new URL(host.url).host));
  } finally {
    host.stop();
  }
});

/** Brings about the series that only trouble, a set or a notification makes. */
async function exercise(fixtures) {
  const { name, repo, app, anotherApp, anotherRepo, control, stack } = fixtures;
  const data = {
    'service.webhook.hook': JSON.stringify({ url: receiver.url }),
    'trigger.always': JSON.stringify([{ when: 'true', send: ['plain'] }]),
    'template.plain': JSON.stringify({ message: 'Hello' }),
  };
  await control.patch('ConfigMap', 'argocd-notifications-cm', { data });
  await new TestSet(fixtures).create({ generators: [list('a')] });
  await repo.commit({ write: { 'a.yaml': configMap('a') } });
  await app.create({ metadata: { annotations: { 'notifications.argoproj.io/subscribe.always.hook': '' } } });
  await app.sync();
  await app.refresh();
  // It lists its branches, and cannot hand them out.
  const damaged = await anotherRepo('damaged');
  await damaged.commit({ write: { file: 'lost' } });
  const blob = await damaged.git('rev-parse', 'HEAD:file');
  await rm(join(damaged.dir, '.git/objects', blob.slice(0, 2), blob.slice(2)));
  await anotherApp('lost').create({ source: { repoURL: damaged.url } });
  const down = Object.assign(await anotherRepo('down'), { isDown: true });
  await anotherApp('down').create({ source: { repoURL: down.url } });
  await reports(stack, {
    metric: 'argocd_app_condition',
    name: `${name}-lost`,
    condition: 'ComparisonError',
    value: 1,
  });
}

it('exposes every metric and label that the dashboard and the alerts read', async (fixtures) => {
  await exercise(fixtures);
  await eventually(async () => {
    const samples = await samplesOf(fixtures.stack);
    const has = (metric, labels) =>
      samples.some(
        (sample) =>
          sample.metric === metric && labels.every((label) => label in sample || TARGET_LABELS.includes(label)),
      );
    const missing = queries.flatMap((query) => {
      const [selectors, named] = [selectorsOf(query), [...groupingOf(query), ...shownLabelsOf(query)]];
      const unknown = named.filter((label) => !selectors.some(({ metric }) => has(metric, [label])));
      return [...selectors.filter(({ metric, labels }) => !has(metric, labels)), ...unknown].map((what) => ({
        in: query.title,
        what,
      }));
    });
    expect(missing).toEqual([]);
  });
});

it('exposes what Prometheus accepts and the manual names', async ({ stack }) => {
  // These names are Argo CD's and prom-client's, so they stay though they break the conventions.
  const inherited = /^(argocd_(repo_pending_request_total|app_orphaned_resources_count)|nodejs_active_\w+_total) non-/;
  const manual = readFileSync('docs/monitoring.md', 'utf8');
  for (const text of await scrape(stack)) {
    const complaints = promtool(['check', 'metrics'], text).output.split('\n');
    expect(complaints.filter((line) => line && !inherited.test(line))).toEqual([]);
    const names = text.match(/(?<=^# TYPE )(argocd|windlass)_\w+/gm);
    expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
  }
});
