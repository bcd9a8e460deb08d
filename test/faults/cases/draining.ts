import { once } from 'node:events';
import http2 from 'node:http2';
import { text } from 'node:stream/consumers';
import { expect } from '@jest/globals';
import { eventually } from '../../support/index.ts';
import { Gate } from '../testing/gate.ts';
import { Shop, versioned } from '../testing/shop.ts';
import { during } from '../testing/victims.ts';

const SERVICES = ['api-server', 'app-controller', 'appset-controller', 'cmp-sidecar', 'notifications', 'repo-server'];

/** Calls over one connection, which stays open. */
function connection({ api, afterwards }) {
  const session = http2.connect(api.url, { rejectUnauthorized: false }).on('error', () => undefined);
  afterwards(() => session.destroy());
  return async (path) => {
    const request = session.request({ ':path': path, authorization: `Bearer ${api.token}` });
    const [headers] = await once(request, 'response');
    return { status: headers[':status'], body: text(request) };
  };
}

export function draining(it) {
  it('every service answers what it has taken, takes no more, and exits cleanly', async (t) => {
    const gate = new Gate(t);
    const shop = await Shop.open(t, 'shop', { source: gate.source });
    const get = connection(t);
    const watch = await get('/api/v1/stream/applications');
    await shop.repo.git('checkout', '-b', 'other');
    await shop.commit(versioned('2'));
    await shop.repo.git('checkout', 'main');

    // This call passes through api-server, app-controller, repo-server and the sidecar.
    await gate.shut();
    const manifests = get(`/api/v1/applications/${shop.app.name}/manifests?revision=other`);
    await gate.holdsARun();
    const replicas = SERVICES.flatMap(t.site.replicas);
    const earlier = t.site.up.output().length;
    await during('stop', replicas, async () => {
      await watch.body;
      expect((await get('/api/version')).status).toBe(503);
      await gate.open();
      const { status, body } = await manifests;
      expect([status, await body]).toEqual([200, expect.stringContaining('\\"version\\":\\"2\\"')]);
      for (const { name } of replicas) {
        await eventually(() => expect(t.site.up.output().slice(earlier)).toContain(`${name} exited with code 0`));
      }
    });
    expect(await gate.runs()).toHaveLength(1);
  });
}
