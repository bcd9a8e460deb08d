import { expect } from '@jest/globals';
import { connect, headers } from 'nats';
import { Api } from '../../support/api.ts';
import { eventually } from '../../support/index.ts';
import { startKubelet } from '../../support/kubelet.ts';
import { Gate } from '../testing/gate.ts';
import { Shop, versioned } from '../testing/shop.ts';
import { during } from '../testing/victims.ts';

/** The same session at each api-server, starting with that one. */
function serversFrom({ stack, api }, first) {
  const servers = stack.read().servers.map((url) => new Api(url, api.token));
  return [servers[first], servers[1 - first]];
}

export function replicas(it) {
  it.each([0, 1])('a session from api-server-%i works at the other, and ends at both', async (t, first) => {
    const [one, other] = serversFrom(t, first);
    const { token } = await one.login('admin', t.password);
    expect((await other.as(token).get('/api/v1/applications')).status).toBe(200);
    await other.as(undefined).call('GET', '/auth/logout', undefined, { cookie: `argocd.token=${token}` });
    await eventually(async () => expect((await one.as(token).get('/api/v1/applications')).status).toBe(401));
  });

  it.each([0, 1])('api-server-%i alone serves watches, webhooks, syncs, logs and the bus', async (t, first) => {
    const { name, app, repo, cluster, site, stack, afterwards } = t;
    const [api] = serversFrom(t, first);
    afterwards((await startKubelet(cluster, name, { web: ['2030-01-01T00:00:00Z hello'] })).stop);
    const spec = { nodeName: name, containers: [{ name: 'main', image: 'web:1' }] };
    await repo.commit({ write: { 'pod.yaml': { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'web' }, spec } } });
    const { urls, user, password, inbox } = stack.read().bus;
    const bus = await connect({ servers: urls[1 + first], user, pass: password, inboxPrefix: inbox });
    afterwards(() => bus.close());

    await during('kill', [site.replicas('api-server')[1 - first]], async () => {
      const watch = await api.watch(`/api/v1/stream/applications?name=${name}`);
      afterwards(watch.stop);
      await app.create();
      afterwards(app.delete.bind(app));
      expect((await api.announce(repo)).status).toBe(200);

      const login = headers();
      login.set('Authorization', `Bearer ${api.token}`);
      await app.is('OutOfSync');
      const reply = await bus.request('windlass.v1.application.Sync', JSON.stringify({ name }), {
        headers: login,
        timeout: 30_000,
      });
      expect(reply.json()).toHaveProperty('result.metadata.name', name);
      await eventually(() => expect(watch.results.at(-1).application.status.operationState.phase).toBe('Succeeded'));

      const containerStatuses = [
        { ...spec.containers[0], imageID: '', ready: true, restartCount: 0, state: { running: {} } },
      ];
      await cluster.patch('Pod', 'web', { status: { containerStatuses } }, { subresource: 'status' });
      await eventually(async () =>
        expect((await api.get(`/api/v1/applications/${name}/logs`)).text).toContain('hello'),
      );
    });
  });

  it('two repo-servers render a key once between them', async (t) => {
    const gate = new Gate(t);
    const shop = await Shop.open(t, 'shop', { source: gate.source });
    await gate.shut();
    const revision = await shop.commit(versioned('2'));
    const asked = [];
    await eventually(async () => {
      asked.push(t.api.get(`/api/v1/applications/${shop.app.name}/manifests?revision=${revision}`));
      for (const renderer of t.site.replicas('repo-server')) {
        expect(await renderer.metrics()).toMatch(new RegExp(`pending_request_total{repo="${shop.repo.url}"} [1-9]`));
      }
    });
    await gate.holdsARun();
    await gate.open();
    expect(new Set((await Promise.all(asked)).map(({ status }) => status))).toEqual(new Set([200]));
    await shop.settled();
    expect(await gate.runs()).toHaveLength(1);
  });
}
