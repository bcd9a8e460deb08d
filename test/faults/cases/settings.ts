import { expect } from '@jest/globals';
import { automated } from '../../controller/marks.ts';
import { configMap, eventually } from '../../support/index.ts';
import { IN_BACKGROUND } from '../testing/shop.ts';

async function configure(control, data, whileConfigured) {
  await control.patch('ConfigMap', 'argocd-cm', { data });
  await whileConfigured().finally(() =>
    control.patch('ConfigMap', 'argocd-cm', { data: Object.fromEntries(Object.keys(data).map((key) => [key, null])) }),
  );
}

/** Settings that forbid something, or are broken. */
export function settings(it) {
  it('refuses a hand-written Replace that the switch forbids', async ({ repo, app, cluster }) => {
    await repo.commit({ write: { 'a.yaml': configMap('a') } });
    await app.create();
    await app.patch({ operation: { sync: { syncOptions: ['Replace=true'] } } });
    expect(await app.finished()).toMatchObject({
      phase: 'Failed',
      message: expect.stringContaining('disabled by configuration'),
    });
    expect(await cluster.names('ConfigMap')).toEqual([]);
  });

  it('prunes no kind that has become excluded, and nothing at all while the filter is malformed', async ({
    repo,
    app,
    cluster,
    control,
  }) => {
    const account = { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'robot' } };
    await repo.commit({ write: { 'a.yaml': configMap('a'), 'b.yaml': configMap('b'), 'robot.yaml': account } });
    await app.create(automated({ prune: true }, IN_BACKGROUND));
    await app.finished();

    await configure(control, { 'resource.exclusions': '- kinds: [' }, async () => {
      expect(await app.condition('ComparisonError')).toContain('resource.exclusions');
      await repo.commit({ remove: ['b.yaml', 'robot.yaml'] });
      expect((await app.refresh()).sync.status).toBe('Unknown');
      expect(await cluster.names('ConfigMap')).toEqual(['a', 'b']);

      await control.patch('ConfigMap', 'argocd-cm', { data: { 'resource.exclusions': '- kinds: ["*Account"]' } });
      await eventually(async () => expect(await cluster.names('ConfigMap')).toEqual(['a']));
      expect(await cluster.names('ServiceAccount')).toContain('robot');
      await app.delete();
    });
  });

  it('takes health from a Lua check as soon as it is configured, and survives one that never ends', async ({
    repo,
    app,
    cluster,
    control,
  }) => {
    await repo.commit({ write: { 'a.yaml': configMap('a', { value: 'Suspended' }) } });
    await app.create();
    await app.sync();
    const script = 'while obj.data.value == "loop" do end\nreturn { status = obj.data.value }';
    await configure(control, { 'resource.customizations.health.ConfigMap': script }, async () => {
      await app.is('Synced', 'Suspended');
      await cluster.patch('ConfigMap', 'a', { data: { value: 'loop' } });
      await app.is('OutOfSync', 'Unknown');
      await cluster.patch('ConfigMap', 'a', { data: { value: 'Degraded' } });
      await app.is('OutOfSync', 'Degraded');
    });
  });
}
