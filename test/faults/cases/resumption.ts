import { expect } from '@jest/globals';
import { selfSignedCertificate } from '@windlass/certificates';
import { startReceiver } from '@windlass/notifiers/testing';
import { marked } from '../../controller/marks.ts';
import { configMap, eventually } from '../../support/index.ts';
import { hookPod, Shop, versioned } from '../testing/shop.ts';
import { during } from '../testing/victims.ts';

const waits = (shop, why) =>
  shop.app.reaches({ operationState: { phase: 'Running', message: expect.stringMatching(why) } });

/** Has the cluster call `strike` when it is about to store a pod of the shop's, so that whoever sent it hears no reply. */
async function beforeStoringPod({ afterwards }, { app, cluster }, strike) {
  const tls = await selfSignedCertificate({ hosts: ['127.0.0.1'] });
  const { url, requests, stop } = await startReceiver(async ({ json: { request, ...review } }) => {
    if (!request.dryRun) await strike();
    return { body: { ...review, response: { uid: request.uid, allowed: true } } };
  }, tls);
  const webhook = {
    name: 'strike.example.com',
    clientConfig: { url, caBundle: btoa(tls.cert) },
    rules: [{ operations: ['CREATE'], apiGroups: [''], apiVersions: ['v1'], resources: ['pods'] }],
    namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': app.name } },
    admissionReviewVersions: ['v1'],
    sideEffects: 'None',
  };
  const kind = 'ValidatingWebhookConfiguration';
  await cluster.create({
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind,
    metadata: { name: app.name },
    webhooks: [webhook],
  });
  afterwards(() => cluster.delete(kind, app.name).then(stop));
  await eventually(async () => {
    const path = `/api/v1/namespaces/${app.name}/pods`;
    await cluster.client.request({ method: 'POST', path, query: { dryRun: 'All' }, body: hookPod('probe', 'Sync', 1) });
    expect(requests).not.toEqual([]);
  });
}

export function resumption(it) {
  it('keeps its commit and its first hook, though the controller died creating that and the renderer is then away', async (t) => {
    const shop = await Shop.open(t, 'shop');
    const [controllers, renderers] = ['app-controller', 'repo-server'].map(t.site.replicas);
    let frozen;
    await beforeStoringPod(t, shop, () => (frozen ??= Promise.all(controllers.map((each) => each.pause()))));
    const pinned = await shop.commit([...versioned('2'), hookPod('migrate', 'PreSync', 2)]);
    await shop.hookRuns('migrate');
    await shop.app.patch({ spec: { syncPolicy: { automated: null } } });
    await shop.commit(versioned('3'));

    shop.repo.isDown = true;
    await during('kill', renderers, async () => {
      await during('kill', controllers, () => undefined);
      await waits(shop, /waiting to go on: no answer/);
    });
    await waits(shop, /waiting to go on: .*503/);
    shop.repo.isDown = false;

    await shop.finishHook('migrate');
    expect(await shop.app.finished()).toMatchObject({ phase: 'Succeeded', syncResult: { revision: pinned } });
    expect([await shop.version(), (await shop.history('create', 'delete')).slice(2)]).toEqual([
      '2',
      ['create pods/migrate'],
    ]);
  });

  it('prunes in the same waves after a change of controller', async (t) => {
    const inWave = (wave, more = {}) => marked({ 'sync-wave': wave, ...more });
    const objects = [...versioned('1'), configMap('early', {}, inWave(0)), configMap('late', {}, inWave(3))];
    const shop = await Shop.open(t, 'shop', { objects });
    const hook = (name, wave) => ({
      ...hookPod(name, 'Sync', 2),
      metadata: { name, ...inWave(wave, { hook: 'Sync' }) },
    });
    await shop.commit([...versioned('2'), hook('one', 1), hook('two', 2)]);
    await waits(shop, /hook/);

    const owner = await shop.owner();
    await during('stop', [owner], async () => {
      await eventually(() => expect(owner.metrics()).rejects.toThrow());
      await shop.finishHook('one');
      await shop.finishHook('two');
      await shop.settled();
    });
    expect((await shop.history('create', 'delete')).slice(4)).toEqual([
      'delete configmaps/late',
      'create pods/one',
      'create pods/two',
      'delete configmaps/early',
    ]);
    expect((await shop.app.get()).status.operationState.operation.info).toBeUndefined();
  });

  it('lets go of its running hook when the Application is deleted without a finalizer', async (t) => {
    const shop = await Shop.open(t, 'shop');
    await shop.commit([...versioned('2'), hookPod('migrate', 'PreSync', 2)]);
    await t.api.announce(shop.repo);
    await waits(shop, /hook/);
    await shop.app.delete();
    await eventually(async () =>
      expect((await shop.cluster.get('Pod', 'migrate')).metadata.finalizers).toBeUndefined(),
    );
    expect([await shop.version(), await shop.history('delete')]).toEqual(['1', []]);
  });
}
