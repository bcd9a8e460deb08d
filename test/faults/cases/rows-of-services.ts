import { existsSync } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { startReceiver } from '@windlass/notifiers/testing';
import { list, TestSet } from '../../application-sets/sets.ts';
import { Api } from '../../support/api.ts';
import { configMap, eventually, isRunning } from '../../support/index.ts';
import { Gate } from '../testing/gate.ts';
import { finish, hookPod, Shop, versioned } from '../testing/shop.ts';

const endsTheProcess = (fault) => fault === 'kill' || fault === 'stop';

function leaderOf({ control, site }, service) {
  return eventually(async () => {
    const { holderIdentity } = (await control.get('Lease', `windlass-${service}`)).spec;
    const leader = site.replicas(service).find(({ name }) => name === holderIdentity);
    expect(leader).toBeDefined();
    return leader;
  });
}

export const SERVICES = [
  {
    what: 'one repo-server',
    faults: ['pause', 'kill', 'partition', 'stop'],
    arrange: ({ site }, { idle, everythingArrives }) => ({
      victims: site.replicas('repo-server').slice(0, 1),
      async meanwhile() {
        await everythingArrives();
        // About half of these requests go to the victim first.
        for (let look = 0; look < 2; look++) expect((await idle.app.refresh('hard')).sync.status).toBe('Synced');
      },
    }),
  },
  {
    what: 'every repo-server',
    faults: ['kill', 'pause', 'partition', 'stop'],
    async arrange({ site, stack }, { idle, busy, fault }) {
      const halfWritten = join(stack.state, 'work/repo-server-0/repo-server-repo-server-0/half-written');
      await mkdir(halfWritten, { recursive: true });
      return {
        victims: site.replicas('repo-server'),
        async meanwhile() {
          await eventually(async () => expect((await idle.app.refresh()).sync.status).toBe('Unknown'));
          expect(await idle.app.condition('ComparisonError')).toContain('windlass.internal.repo');
          await busy.finishHook('migrate');
          await busy.hookRuns('announce');
        },
        afterwards: () => expect(existsSync(halfWritten)).toBe(!endsTheProcess(fault)),
      };
    },
  },
  {
    what: 'a cmp-sidecar, half-way through its output',
    faults: ['kill', 'pause', 'partition'],
    async arrange(t, { everythingArrives }) {
      const gate = new Gate(t);
      const shop = await Shop.open(t, 'plugin', { source: gate.source });
      await gate.shut();
      await shop.commit(versioned('2'));
      const refreshed = shop.app.refresh();
      await gate.holdsARun();
      return {
        victims: t.site.replicas('cmp-sidecar'),
        async meanwhile() {
          await Promise.all([everythingArrives(), refreshed]);
          expect(await shop.app.condition('ComparisonError')).toContain('the plugin gated is unavailable');
          await gate.open();
        },
        async afterwards() {
          await shop.settled();
          expect([await shop.version(), await shop.history('delete')]).toEqual(['2', []]);
          await eventually(async () => {
            const files = await readdir(join(t.stack.state, 'work/cmp-sidecar-0'), { recursive: true });
            const leftovers = [
              ...files.filter((path) => path.includes('run-')),
              ...(await gate.runs()).filter(isRunning),
            ];
            expect(leftovers).toEqual([]);
          });
        },
      };
    },
  },
  {
    what: 'the app-controller in charge',
    faults: ['partition', 'kill', 'pause', 'stop'],
    arrange: async (_, { idle, busy, everythingArrives }) => ({
      victims: [await busy.owner()],
      async meanwhile() {
        await everythingArrives();
        await idle.cluster.patch('ConfigMap', 'settings', { data: { version: 'by hand' } });
        await eventually(async () => expect(await idle.version()).toBe('2'));
      },
      afterwards: () => Promise.all([idle.owner(), busy.owner()]),
    }),
  },
  {
    what: 'the leading appset-controller, in a rollout',
    faults: ['pause', 'kill', 'partition', 'stop'],
    async arrange(t, { everythingArrives }) {
      const { name, repo, cluster, site } = t;
      const set = new TestSet(t);
      const steps = ['a', 'b'].map((id) => ({ matchExpressions: [{ key: 'id', operator: 'In', values: [id] }] }));
      const states = async () => (await set.get()).status.applicationStatus.map(({ status }) => status);
      await repo.commit({
        write: { 'a/all.yaml': [configMap('a'), hookPod('first', 'PreSync', 1)], 'b/all.yaml': configMap('b') },
      });
      const strategy = { type: 'RollingSync', rollingSync: { steps } };
      await set.create({
        generators: [list('a', 'b')],
        path: '{{ .id }}',
        labels: { id: '{{ .id }}' },
        deploys: true,
        strategy,
      });
      await eventually(async () => expect(await cluster.names('Pod')).toEqual(['first']));
      return {
        victims: [await leaderOf(t, 'appset-controller')],
        async meanwhile() {
          await Promise.all([everythingArrives(), set.refresh()]);
          expect(await cluster.names('ConfigMap')).toEqual([]);
          await finish(cluster, 'first');
          await eventually(async () => expect(await states()).toEqual(['Healthy', 'Healthy']));
        },
        async afterwards() {
          const history = (await site.hubWrites())
            .filter(({ verb, objectRef }) => /create|delete/.test(verb) && objectRef.resource !== 'events')
            .filter(
              ({ objectRef }) => objectRef.namespace === name || new RegExp(`^${name}-[ab]$`).test(objectRef.name),
            )
            .filter(({ objectRef }) => objectRef.resource !== 'namespaces')
            .map(({ verb, objectRef }) => `${verb} ${objectRef.name}`);
          expect(history.sort()).toEqual(['a', 'b', 'first', `${name}-a`, `${name}-b`].map((each) => `create ${each}`));
        },
      };
    },
  },
  {
    what: 'every api-server',
    faults: ['kill', 'pause', 'partition', 'stop'],
    arrange: ({ site, api, stack }, { idle, everythingArrives }) => ({
      victims: site.replicas('api-server'),
      meanwhile: everythingArrives,
      async afterwards() {
        for (const url of stack.read().servers) {
          const path = `/api/v1/stream/applications?name=${idle.app.name}`;
          const { results, stop } = await new Api(url, api.token).watch(path);
          await eventually(() => expect(results.at(-1).application.status.sync.revision).toBe(idle.repo.head)).finally(
            stop,
          );
        }
      },
    }),
  },
  {
    what: 'the notifications replica that sends',
    faults: ['kill', 'pause', 'partition', 'stop'],
    async arrange(t, { idle, everythingArrives }) {
      const { name, control, afterwards } = t;
      const receiver = await startReceiver();
      afterwards(receiver.stop);
      const when = "app.status.sync.status == 'Synced'";
      const data = {
        [`service.webhook.${name}`]: JSON.stringify({ url: receiver.url }),
        [`trigger.${name}`]: JSON.stringify([{ when, oncePer: 'app.status.sync.revision', send: [name] }]),
        [`template.${name}`]: JSON.stringify({ message: '{{ .app.status.sync.revision }}' }),
      };
      await control.patch('ConfigMap', 'argocd-notifications-cm', { data });
      await idle.app.patch({
        metadata: { annotations: { [`notifications.argoproj.io/subscribe.${name}.${name}`]: '' } },
      });
      const isRecorded = () =>
        eventually(async () => {
          const { annotations } = (await idle.app.get()).metadata;
          expect(annotations['notified.notifications.argoproj.io']).toContain(idle.repo.head);
        });
      const first = idle.repo.head;
      await isRecorded();
      return {
        victims: [await leaderOf(t, 'notifications')],
        meanwhile: () => everythingArrives().then(isRecorded),
        afterwards: () => expect(receiver.requests.map(({ body }) => body)).toEqual([first, idle.repo.head]),
      };
    },
  },
];
