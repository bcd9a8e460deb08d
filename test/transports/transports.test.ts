import { afterEach, describe, expect } from '@jest/globals';
import { execFile } from 'node:child_process';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { STATUS_CODES } from '@windlass/model';
import { headers as natsHeaders } from 'nats';
import { busNameOf, isOnBus } from '../../apps/api-server/src/methods/method.ts';
import { METHODS } from '../../apps/api-server/src/testing/served-methods.ts';
import { configMap, endToEnd, eventually } from '../support/index.ts';
import { connectClients } from './clients.ts';
import { sampleInput, sampleSet } from './sample-input.ts';

const { Internal, InvalidArgument, PermissionDenied, Unauthenticated, Unimplemented } = STATUS_CODES;

const OPEN = ['version.Version', 'settings.Get', 'session.Create', 'session.Delete', 'session.GetUserInfo'];

/** These need no right: they leave out what the caller may not see, tell nothing of any object, or only hint. */
const FOR_ANY_ACCOUNT = [
  ...OPEN,
  ...['account.CanI', 'account.ListAccounts', 'audit.History', 'audit.Search', 'settings.GetPlugins'],
  ...['application.List', 'application.Watch', 'applicationset.List', 'applicationset.Watch', 'project.List'],
  ...['cluster.List', 'repository.List', 'repository.ListRepositories', 'repocreds.ListRepositoryCredentials'],
  ...['notification.ListServices', 'notification.ListTemplates', 'notification.ListTriggers', 'notification.Check'],
  ...['hold.List', 'migration.Status', 'repository.Pushed', 'shard.List'],
];

const isRefused = (code) => code === PermissionDenied || code === Unimplemented;

/** Whether a role got the answer that it should. */
const ROLES = {
  stranger: (name, method, code) => OPEN.includes(name) || code === Unauthenticated,
  nobody: (name, method, code) => isRefused(code) !== FOR_ANY_ACCOUNT.includes(name),
  reader: (name, method, code) => !method.changes || isRefused(code) !== FOR_ANY_ACCOUNT.includes(name),
  admin: (name, method, code) => code !== Unauthenticated,
};

const named = (name) => METHODS.find((method) => busNameOf(method) === name);
const bearer = (token) => (token ? { authorization: `Bearer ${token}` } : {});

function transportsOf(method) {
  if (method.upload) return ['grpc', 'grpc-web'];
  return [...(method.route ? ['rest'] : []), 'grpc', 'grpc-web', ...(isOnBus(method) ? ['bus'] : [])];
}

describe('the four transports', () => {
  const it = endToEnd({ settings: { 'accounts.nobody': 'apiKey', 'accounts.reader': 'apiKey' } });
  let connected;
  afterEach(() => connected?.close());

  async function prepare({ app, repo, stack }) {
    await repo.commit({ write: { 'a.yaml': configMap('a') } });
    await app.create();
    await app.refresh();
    return (connected = await connectClients(stack));
  }

  async function tokenOf(role, { api, control }) {
    if (role === 'stranger') return undefined;
    if (role === 'admin') return api.token;
    await control.patch('ConfigMap', 'argocd-rbac-cm', { data: { 'policy.csv': 'g, reader, role:readonly' } });
    const { token } = (await api.post(`/api/v1/account/${role}/token`)).json;
    await eventually(async () => {
      const { json } = await api.as(token).get('/api/v1/account/can-i/projects/get/default');
      expect(json.value).toBe(role === 'reader' ? 'yes' : 'no');
    });
    return token;
  }

  it.each(Object.keys(ROLES))('give %s the same, right answer to every method', async (fixtures, role) => {
    await fixtures.control.create(sampleSet(fixtures.app));
    const { clients } = await prepare(fixtures);
    const headers = bearer(await tokenOf(role, fixtures));
    // An administrator's changes would take away what the next call names.
    const methods = METHODS.filter(
      ({ service, changes }) => !service.startsWith('grpc.') && !(changes && role === 'admin'),
    );
    const wrong = {};
    for (const method of methods) {
      const codes = {};
      for (const transport of transportsOf(method)) {
        codes[transport] = (await clients[transport](method, sampleInput(method, fixtures), headers)).code;
        // Only REST says that it has admitted a stream before the first message.
        if (method.streams && codes.rest === 0) break;
      }
      const [code, another] = new Set(Object.values(codes));
      const name = busNameOf(method);
      if (another !== undefined || code === Internal || !ROLES[role](name, method, code)) wrong[name] = codes;
    }
    expect(wrong).toEqual({});
  });

  it.each(['rest', 'grpc', 'grpc-web', 'bus'])(
    '%s syncs once for a key, and is audited',
    async (fixtures, transport) => {
      const { app, api, cli } = fixtures;
      const { clients } = await prepare(fixtures);
      const sync = (request) =>
        clients[transport](
          named('application.Sync'),
          { name: app.name, ...request },
          { ...bearer(api.token), 'idempotency-key': app.name },
        );
      const [first, second] = await Promise.all([sync(), sync()]);
      expect(first.result.operation.initiatedBy.username).toBe('admin');
      expect(second).toEqual(first);
      expect(await sync({ prune: true })).toMatchObject({ code: InvalidArgument });
      await app.finished();

      await eventually(async () => {
        const events = JSON.parse((await cli(['audit', '--app', app.name, '-o', 'json'])).stdout);
        expect(events.map(({ data }) => data)).toMatchObject(
          [{ code: InvalidArgument }, { code: 0, repeated: true }, { code: 0 }].map((result) => ({
            actor: 'admin',
            transport,
            result,
          })),
        );
      });
      const nobody = api.as(await tokenOf('nobody', fixtures));
      for (const path of ['audit', 'history'])
        expect((await nobody.get(`/api/v1/${path}`)).json).toEqual({ items: [] });
    },
  );

  it('run a command that has no reply subject, and tell its outcome in an event', async (fixtures) => {
    const { nats } = await prepare(fixtures);
    const events = nats.subscribe(`windlass.v1.event.audit.default.${fixtures.name}`)[Symbol.asyncIterator]();
    const headers = natsHeaders();
    headers.set('Authorization', `Bearer ${fixtures.api.token}`);
    nats.publish('windlass.v1.application.Sync', JSON.stringify({ name: fixtures.name }), { headers });
    expect((await events.next()).value.json().data).toMatchObject({ method: 'application.Sync', result: { code: 0 } });
    expect(await fixtures.app.finished()).toMatchObject({ phase: 'Succeeded' });
  });

  it('serve the example client of the manual', async (fixtures) => {
    const { stack, api, name, repo } = fixtures;
    await prepare(fixtures);
    const [, example] = /```js\n(.*?)```/s.exec(await readFile('docs/bus.md', 'utf8'));
    const { url, user, password, inbox } = stack.read().bus;
    const env = {
      NATS_URL: url,
      NATS_USER: user,
      NATS_PASSWORD: password,
      NATS_INBOX: inbox,
      TOKEN: api.token,
      APP: name,
    };
    const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', example], {
      cwd: 'test',
      env,
    });
    expect(stdout).toContain(repo.head);
  });

  it('keep a key, and rebuild the streams, when NATS and Redis lose everything', async (fixtures) => {
    const { app, api, stack } = fixtures;
    await prepare(fixtures);
    const sync = (key) => api.post(`/api/v1/applications/${app.name}/sync`, {}, { 'idempotency-key': key });
    const found = async (path) => (await api.get(`/api/v1/${path}application=${app.name}`)).json.items;
    await sync('first');
    await app.finished();

    await rm(join(stack.state, 'nats', 'jetstream'), { recursive: true });
    await Promise.all([stack.crash('nats'), stack.crash('redis')]);
    await eventually(async () => expect(await found('audit?')).toEqual([]));
    const repeat = await sync('first');
    expect([repeat.status, (await app.get()).operation]).toEqual([200, undefined]);

    await eventually(async () => expect((await sync('second')).status).toBe(200));
    await app.finished();
    expect((await app.get()).status.history).toHaveLength(2);
    await eventually(async () => expect(await found('history?type=sync-succeeded&')).not.toEqual([]));
    await eventually(async () =>
      expect((await found('audit?')).at(-1).data.result).toEqual({ code: 0, repeated: true }),
    );
  });
});
