import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { KubeClient, RESOURCES } from '@windlass/kube';
import { INGRESSES, SERVICES } from '../simulation/load-balancer.ts';
import { eventually } from '../testing/eventually.ts';
import { readAuditLog } from './audit.ts';
import { startControlPlane } from './control-plane.ts';

const DEPLOYMENTS = { ...RESOURCES.pod, group: 'apps', plural: 'deployments' };
const DAEMON_SETS = { ...DEPLOYMENTS, plural: 'daemonsets' };
const STATEFUL_SETS = { ...DEPLOYMENTS, plural: 'statefulsets' };
const JOBS = { ...RESOURCES.pod, group: 'batch', plural: 'jobs' };

let dir, cluster, client;

beforeAll(async () => {
  dir = await mkdtemp(join(tmpdir(), 'control plane '));
  cluster = await startControlPlane({ dir, workloads: true, audit: true });
  client = KubeClient.fromKubeconfig(cluster.kubeconfig);
});

afterAll(async () => {
  client?.close();
  await cluster?.stop();
  await rm(dir, { recursive: true });
});

const named = (name) => ({ name, namespace: 'default' });
const create = (resource, name, spec) => client.create(resource, { metadata: named(name), spec });
const statusBecomes = (resource, name, status) =>
  eventually(async () => expect(await client.get(resource, named(name))).toMatchObject({ status }));
const condition = (type) => ({
  conditions: expect.arrayContaining([expect.objectContaining({ type, status: 'True' })]),
});

function template(name, { simulate, restartPolicy } = {}) {
  return {
    metadata: { labels: { app: name }, annotations: { 'windlass.dev/simulate': simulate } },
    spec: { restartPolicy, initContainers: [{ name: 'init', image: 'a' }], containers: [{ name: 'main', image: 'a' }] },
  };
}
const workload = (name, options) => ({ selector: { matchLabels: { app: name } }, template: template(name, options) });
const job = (name, simulate) => ({ backoffLimit: 0, template: template(name, { simulate, restartPolicy: 'Never' }) });

describe('the local control plane', () => {
  it('records who created what in its audit log, but not the contents of a Secret', async () => {
    await client.create(RESOURCES.secret, { metadata: named('audited'), stringData: { key: 'swordfish' } });
    await client.create(RESOURCES.configMap, { metadata: named('audited'), data: { key: 'plain' } });
    await eventually(async () => {
      const events = (await readAuditLog(dir)).filter(({ objectRef }) => objectRef?.name === 'audited');
      expect(events.map(({ verb, user, requestObject }) => [verb, user.username, requestObject?.data])).toEqual([
        ['create', 'admin', undefined],
        ['create', 'admin', { key: 'plain' }],
      ]);
    });
  });

  it.each([
    ['deployment', DEPLOYMENTS, { availableReplicas: 1 }],
    ['stateful-set', STATEFUL_SETS, { readyReplicas: 1 }],
    ['daemon-set', DAEMON_SETS, { numberAvailable: 1 }],
  ])('makes a %s ready', async (name, resource, status) => {
    await create(resource, name, workload(name));
    await statusBecomes(resource, name, status);
  });

  it('rolls out a new image, and removes the old pods', async () => {
    await create(DEPLOYMENTS, 'rolling', { ...workload('rolling'), replicas: 2 });
    await statusBecomes(DEPLOYMENTS, 'rolling', { availableReplicas: 2 });
    const body = [{ op: 'replace', path: '/spec/template/spec/containers/0/image', value: 'b' }];
    await client.patch(DEPLOYMENTS, named('rolling'), { type: 'json', body });
    await eventually(async () => {
      const pods = await client.list(RESOURCES.pod, { labelSelector: 'app=rolling' });
      expect(pods.map(({ status }) => status.containerStatuses[0].image)).toEqual(['b', 'b']);
    });
  });

  it.each([
    { name: 'completing', simulate: undefined, status: condition('Complete') },
    { name: 'failing', simulate: 'fail', status: condition('Failed') },
  ])('ends a $name Job', async ({ name, simulate, status }) => {
    await create(JOBS, name, job(name, simulate));
    await statusBecomes(JOBS, name, status);
  });

  it('lets a hanging Job finish once its pod loses the annotation', async () => {
    await create(JOBS, 'hanging', job('hanging', 'hang'));
    await statusBecomes(JOBS, 'hanging', { active: 1, ready: 1 });
    const [pod] = await client.list(RESOURCES.pod, { labelSelector: 'app=hanging' });
    await client.patch(RESOURCES.pod, pod.metadata, { type: 'merge', body: { metadata: { annotations: null } } });
    await statusBecomes(JOBS, 'hanging', condition('Complete'));
  });

  it.each([
    ['fail', { waiting: { reason: 'CrashLoopBackOff' } }],
    ['bad-image', { waiting: { reason: 'ErrImagePull' } }],
    ['unready', { running: {} }],
  ])('keeps a pod marked %s from being ready, and still deletes it', async (simulate, state) => {
    const { metadata, spec } = template(simulate, { simulate });
    await client.create(RESOURCES.pod, { metadata: { ...metadata, ...named(simulate) }, spec });
    await statusBecomes(RESOURCES.pod, simulate, { containerStatuses: [{ ready: false, state }] });
    await client.delete(RESOURCES.pod, named(simulate));
    await eventually(async () => expect(await client.get(RESOURCES.pod, named(simulate))).toBeUndefined());
  });

  it.each([
    ['Service', SERVICES, { type: 'LoadBalancer', ports: [{ port: 80 }] }],
    ['Ingress', INGRESSES, { defaultBackend: { service: { name: 'web', port: { number: 80 } } } }],
  ])('gives an address to a public %s', async (_, resource, spec) => {
    await create(resource, 'public', spec);
    await statusBecomes(resource, 'public', { loadBalancer: { ingress: [{ ip: '192.0.2.1' }] } });
  });

  it('finds its data and its credentials at a second start', async () => {
    const { metadata } = await client.create(RESOURCES.configMap, { metadata: named('kept') });
    await cluster.stop();
    cluster = await startControlPlane({ dir, port: cluster.port, workloads: false });
    expect(await client.get(RESOURCES.configMap, metadata)).toMatchObject({ metadata: { uid: metadata.uid } });
  });
});
