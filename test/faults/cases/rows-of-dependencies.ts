import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from '@jest/globals';
import { LOOPBACK } from '@windlass/sandbox';
import { eventually } from '../../support/index.ts';
import { Link } from '../testing/link.ts';
import { Shop, versioned } from '../testing/shop.ts';

const appPath = ({ app }, rest) => `/api/v1/applications/${app.name}/${rest}`;

async function servesTree(api, shop) {
  const { json } = await api.get(appPath(shop, 'resource-tree'));
  expect(json.nodes?.map(({ name }) => name).sort()).toEqual(['keep', 'settings']);
}

/** Resolves to a check that an application which does not depend on the victim still follows its repository. */
async function bystander(t, options) {
  const shop = await Shop.open(t, 'bystander', options);
  return () => shop.commit(versioned('2')).then(() => shop.settled());
}

async function tellRedis({ stack }, command) {
  const [, port, password] = /port (\d+)\nrequirepass (.*)/.exec(
    await readFile(join(stack.state, 'redis/redis.conf'), 'utf8'),
  );
  const socket = connect(Number(port), LOOPBACK);
  await once(socket, 'connect');
  socket.write(`AUTH ${password}\r\n${command}\r\nQUIT\r\n`);
  expect(await text(socket)).toBe('+OK\r\n'.repeat(3));
}

/** The ways in which the host of these applications' repositories can fail. */
function gitHost(shops, links) {
  const onLinks = (how) => async () => {
    for (const link of links) link[how]();
    return () => links.forEach((link) => link.mend());
  };
  const answering = (downStatus) => async () => {
    for (const { repo } of shops) Object.assign(repo, { isDown: true, downStatus });
    return () => shops.forEach(({ repo }) => (repo.isDown = false));
  };
  return {
    kill: onLinks('refuse'),
    partition: onLinks('cut'),
    'answer 503': answering(503),
    'answer 401': answering(401),
  };
}

export const DEPENDENCIES = [
  {
    what: 'one NATS node',
    faults: ['pause', 'kill', 'partition'],
    arrange: ({ site, api }, { idle, everythingArrives }) => ({
      victims: site.nats.slice(0, 1),
      async meanwhile() {
        await everythingArrives();
        await eventually(() => servesTree(api, idle));
      },
    }),
  },
  {
    what: 'all of NATS, whose streams a kill wipes',
    faults: ['kill', 'pause', 'partition'],
    async arrange({ site, api }, { idle, busy }) {
      const owner = await busy.owner();
      return {
        victims: site.nats,
        async meanwhile() {
          await busy.finishHook('migrate');
          await busy.hookRuns('announce');
          const { status, json } = await api.get(appPath(idle, 'resource-tree'));
          expect([status, json.message]).toEqual([503, expect.stringMatching(/NATS|no answer/)]);
          expect((await busy.owner()).name).toBe(owner.name);
        },
        async afterwards() {
          await eventually(() => servesTree(api, idle));
          const history = () => api.get(`/api/v1/history?application=${idle.app.name}`);
          await eventually(async () => expect((await history()).text).toContain(idle.repo.head));
        },
      };
    },
  },
  {
    what: 'Redis',
    faults: ['pause', 'kill', 'partition', 'fill'],
    async arrange(t, { idle, everythingArrives }) {
      const revoked = await t.api.login('admin', t.password);
      await revoked.as(undefined).call('GET', '/auth/logout', undefined, { cookie: `argocd.token=${revoked.token}` });
      const fill = async () => {
        await tellRedis(t, 'CONFIG SET maxmemory 1');
        return () => tellRedis(t, 'CONFIG SET maxmemory 1gb');
      };
      return {
        victims: [Object.assign(t.site.redis, { fill })],
        async meanwhile() {
          await everythingArrives();
          await servesTree(t.api, idle);
          expect((await revoked.get('/api/v1/applications')).status).toBe(401);
        },
      };
    },
  },
  {
    what: "the hub's API server",
    faults: ['kill', 'pause', 'partition'],
    arrange: ({ site }, { idle, busy }) => ({
      victims: [site.hub],
      async meanwhile() {
        await busy.finishHook('migrate');
        // By then every controller has had its chance to act, and has given up its lease.
        for (const controller of site.replicas('app-controller')) {
          await eventually(async () => expect(await controller.metrics()).not.toContain('argocd_app_info{'));
        }
        expect([await idle.version(), await busy.cluster.names('Pod')]).toEqual(['1', ['migrate']]);
      },
    }),
  },
  {
    what: "a managed cluster's API server",
    faults: ['kill', 'pause', 'partition'],
    async arrange(t, { idle }) {
      const goesOn = await bystander(t, { inHub: true });
      return {
        victims: [t.site.target.victim],
        async meanwhile() {
          await goesOn();
          await idle.app.is('Unknown');
          expect(await idle.app.condition('ComparisonError')).toContain('live state');
        },
      };
    },
  },
  {
    what: 'a Git host',
    faults: ['answer 503', 'answer 401', 'kill', 'partition'],
    options(t) {
      t.gitLinks = [];
      return {
        async route(url) {
          const link = await Link.to(url);
          t.gitLinks.push(link);
          t.afterwards(() => link.stop());
          return link.url;
        },
      };
    },
    async arrange(t, { idle, busy }) {
      const goesOn = await bystander(t);
      return {
        victims: [gitHost([idle, busy], t.gitLinks)],
        async meanwhile() {
          await Promise.all([goesOn(), idle.app.refresh(), busy.finishHook('migrate')]);
          expect(await idle.app.condition('ComparisonError')).toContain('Failed to load target state');
          expect(await idle.version()).toBe('1');
          await busy.hookRuns('announce');
        },
        async afterwards() {
          await idle.app.patch({ spec: { source: { targetRevision: 'deleted-branch' } } });
          expect(await idle.app.condition('ComparisonError')).toContain('deleted-branch');
        },
      };
    },
  },
];
