import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from '@jest/globals';
import { LeaseHolder, RESOURCES } from '@windlass/kube';
import { eventually } from '@windlass/sandbox/testing';
import { startApiServer } from '@windlass/settings/testing';
import { WriterGate } from './writer-gate.ts';

const POD = 'argocd-application-controller-0';
const RBAC = { ...RESOURCES.secret, group: 'rbac.authorization.k8s.io' };

let server, namespace, stopping, warnings;
beforeAll(async () => (server = await startApiServer()));
afterAll(() => server.stop());
beforeEach(async () => {
  [namespace, stopping, warnings] = [await server.newNamespace(), new AbortController(), []];
  await server.client.create(
    { ...RESOURCES.secret, plural: 'serviceaccounts' },
    { metadata: { namespace, name: 'default' } },
  );
  await server.client.create(RESOURCES.pod, {
    metadata: { namespace, name: POD, labels: { 'app.kubernetes.io/name': 'argocd-application-controller' } },
    spec: { containers: [{ name: 'main', image: 'argocd:3' }] },
  });
});
afterEach(() => stopping.abort());

function setReady(status) {
  const body = { status: { conditions: [{ type: 'Ready', status }] } };
  return server.client.patch(RESOURCES.pod, { namespace, name: POD }, { type: 'merge', subresource: 'status', body });
}

function openGate(client = server.client) {
  const hear = (_fields, message) => warnings.push(message);
  return new WriterGate(client, { namespace, signal: stopping.signal, log: { info() {}, warn: hear, error: hear } });
}

it('is shut until the pods are known, and stays so if one is ready', async () => {
  await setReady('True');
  const gate = openGate();
  expect(gate.assertOpen).toThrow('does not know yet');
  await gate.decided;
  expect(gate.status).toMatchObject({ state: 'StandingBy', pods: [POD] });
  expect(gate.assertOpen).toThrow(POD);
  expect(warnings).toEqual([gate.status.reason]);
});

it('ends a tenure in the instant that Argo CD is back, frees the Lease, and takes it again afterwards', async () => {
  const gate = openGate();
  const lease = new LeaseHolder(server.client, { namespace, name: 'lease', identity: 'me' });
  const heldWhenShut = [];
  const tenures = gate.hold(lease, stopping.signal);
  const { value: first } = await tenures.next();
  gate.onChange(() => gate.isOpen || heldWhenShut.push(lease.isHeld));

  await setReady('True');
  await eventually(() => expect(first.aborted).toBe(true));
  const second = tenures.next();
  await eventually(async () => {
    const { spec } = await server.client.get(RESOURCES.lease, { namespace, name: 'lease' });
    expect(spec.holderIdentity).toBeUndefined();
  });
  expect(heldWhenShut).toEqual([false]);

  await setReady('False');
  expect((await second).value.aborted).toBe(false);
  stopping.abort();
  expect(await tenures.next()).toMatchObject({ done: true });
});

it('writes on with a warning while it may not list pods, and stands by once it may', async () => {
  await setReady('True');
  const gate = openGate(server.client.as('limited'));
  await gate.decided;
  expect([gate.isOpen, gate.status.state]).toEqual([true, 'Unchecked']);
  expect(warnings).toEqual([expect.stringContaining('Grant it list and watch on pods')]);

  await server.client.create(
    { ...RBAC, plural: 'rolebindings' },
    {
      metadata: { namespace, name: 'limited' },
      roleRef: { kind: 'ClusterRole', name: 'cluster-admin' },
      subjects: [{ kind: 'User', name: 'limited' }],
    },
  );
  await eventually(() => expect(gate.status.state).toBe('StandingBy'));
});
