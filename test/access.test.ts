import { afterAll, beforeAll, describe, expect } from '@jest/globals';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '@windlass/sandbox';
import { startIdentityProvider } from './support/identity-provider.ts';
import { endToEnd, eventually } from './support/index.ts';

const PUBLIC_URL = 'https://cd.example.com';
const APPS = '/api/v1/applications';
const USER_INFO = '/api/v1/session/userinfo';

const cookiesOf = ({ headers }) => ({
  cookie: (headers['set-cookie'] ?? []).map((each) => each.split(';')[0]).join('; '),
});
const answers = (api, status) => eventually(async () => expect((await api.get(APPS)).status).toBe(status));
const can = async (api, question) => (await api.get(`/api/v1/account/can-i/${question}`)).json.value;

async function output(running) {
  const { code, stdout, stderr } = await running;
  expect({ code, stderr }).toMatchObject({ code: 0 });
  return stdout.trim();
}

describe('access', () => {
  const settings = { url: PUBLIC_URL, 'accounts.ann': 'login, apiKey', 'statusbadge.enabled': 'true' };
  const it = endToEnd({ settings, workloads: false });
  const setPolicy = (control, ...lines) =>
    control.patch('ConfigMap', 'argocd-rbac-cm', { data: { 'policy.csv': lines.join('\n') } });

  it('follows the policy as it changes, and keeps the last good one', async ({ api, cli, control, stack }) => {
    const token = await output(cli(['account', 'generate-token', '--account', 'ann', '--id', 'first', '-e', '7d']));
    const ann = api.as(token);
    expect(await can(ann, 'applications/sync/shop/cart')).toBe('no');
    await control.patch('ConfigMap', 'argocd-notifications-cm', { data: { 'trigger.t': '- send: [secret-name]' } });
    await eventually(async () => {
      const { text } = await ann.get('/api/v1/notifications/check');
      expect(text).toContain('the details need the right to get all applications');
      expect(text).not.toContain('secret-name');
    });
    const rule = 'p, ann, applications, sync, shop/*, allow';
    await setPolicy(control, rule);
    await eventually(async () => expect(await can(ann, 'applications/sync/shop/cart')).toBe('yes'));

    await setPolicy(control, 'p, ann, broken');
    await eventually(() => expect(stack.log('api-server-0')).toContain('policy.csv, line 1'));
    const asAnn = { env: { ARGOCD_AUTH_TOKEN: token } };
    expect(await output(cli(['account', 'can-i', 'sync', 'applications', 'shop/*', '--explain'], asAnn))).toContain(
      rule,
    );

    await output(cli(['account', 'delete-token', 'first'], asAnn));
    expect((await ann.get(APPS)).status).toBe(401);
  });

  it('keeps a logout through a crash, and a login through a change of password', async ({
    api,
    cli,
    password,
    stack,
  }) => {
    const change = (from, to) => ['account', 'update-password', '--current-password', from, '--new-password', to];
    await output(cli([...change(password, 'first-password'), '--account', 'ann']));
    const stored = { env: { ARGOCD_AUTH_TOKEN: '' } };
    const { host } = new URL(api.url);
    await output(cli(['login', host, '--username', 'ann', '--password', 'first-password', '--name', 'ann'], stored));
    await output(cli(change('first-password', 'second-password'), stored));
    const ann = api.as(await output(cli(['account', 'session-token'], stored)));
    await answers(ann, 200);

    await output(cli(['logout', 'ann'], stored));
    await stack.crash('api-server');
    await answers(ann, 401);
    await answers(await api.login('ann', 'second-password'), 200);
  });

  it("gives a project role's token that role's rights, and guards a project in use", async ({
    api,
    app,
    cli,
    name,
    repo,
  }) => {
    const proj = (line) => cli(['proj', ...line.split(' ')]);
    await output(proj(`create ${name} --src * --dest *,*`));
    await output(proj(`role create ${name} ci`));
    await output(proj(`role add-policy ${name} ci --action sync --object *`));
    const ci = api.as(await output(proj(`role create-token ${name} ci --id deploy --token-only`)));
    expect([await can(ci, `applications/sync/${name}/a`), await can(ci, 'applications/sync/default/a')]).toEqual([
      'yes',
      'no',
    ]);
    await output(proj(`role delete-token ${name} ci deploy`));
    expect((await ci.get(APPS)).status).toBe(401);

    await repo.commit({ write: { 'README.md': 'Empty' } });
    await app.create({ project: name });
    await eventually(async () =>
      expect((await api.as(undefined).get(`/api/badge?project=${name}`)).text).toContain('>Synced<'),
    );
    expect((await proj(`remove-source ${name} *`)).stderr).toContain("1 of the project's applications");
    expect((await proj(`delete ${name}`)).stderr).toContain('referenced by 1');
    expect(await output(proj(`get ${name}`))).toMatch(/Destinations: +\*,\*/);
  });

  describe('by single sign-on', () => {
    let provider, cliPort;
    beforeAll(async () => {
      cliPort = await freePort();
      provider = await startIdentityProvider([
        { client_id: 'web', client_secret: 'the secret', redirect_uris: [`${PUBLIC_URL}/auth/callback`] },
        {
          client_id: 'cli',
          token_endpoint_auth_method: 'none',
          redirect_uris: [`http://localhost:${cliPort}/auth/callback`],
        },
      ]);
    });
    afterAll(() => provider.stop());

    async function configure({ api, control, name }, more = {}) {
      const config = {
        name,
        issuer: provider.issuer,
        clientID: 'web',
        cliClientID: 'cli',
        clientSecret: '$sso',
        ...more,
      };
      await control.patch('Secret', 'argocd-secret', { stringData: { sso: 'the secret' } });
      await setPolicy(control, 'g, platform, role:readonly');
      await control.patch('ConfigMap', 'argocd-cm', { data: { 'oidc.config': JSON.stringify(config) } });
      await eventually(async () => expect((await api.get('/api/v1/settings')).json.oidcConfig.name).toBe(name));
    }

    async function browserLogin(browser) {
      const started = await browser.get('/auth/login?return_url=/applications');
      const { pathname, search } = await provider.browse(started.headers.location);
      expect((await browser.get(pathname + search)).status).toBe(400);
      const finished = await browser.call('GET', pathname + search, undefined, cookiesOf(started));
      expect(finished).toMatchObject({ status: 303, headers: { location: `${PUBLIC_URL}/applications` } });
      return cookiesOf(finished);
    }

    it('lets in the browser that began the login, until it logs out', async (fixtures) => {
      await configure(fixtures, { logoutURL: `${provider.issuer}/end?to={{logoutRedirectURL}}` });
      const browser = fixtures.api.as(undefined);
      const cookies = await browserLogin(browser);
      const get = (path) => browser.call('GET', path, undefined, cookies);
      expect((await get(USER_INFO)).json).toMatchObject({ username: 'pat@example.com', groups: ['platform'] });
      expect((await get('/api/v1/projects/default')).status).toBe(200);
      expect((await get('/auth/logout')).headers.location).toBe(`${provider.issuer}/end?to=${PUBLIC_URL}`);
      expect((await get(APPS)).status).toBe(401);
    });

    it('takes groups from the user info, and renews a session', async (fixtures) => {
      await configure(fixtures, { enableUserInfoGroups: true, refreshTokenThreshold: '1h' });
      const browser = fixtures.api.as(undefined);
      const first = await browser.call('GET', USER_INFO, undefined, await browserLogin(browser));
      const renewed = await browser.call('GET', USER_INFO, undefined, cookiesOf(first));
      expect([first.json.groups, renewed.json.groups]).toEqual(Array(2).fill(['platform', 'on-call']));
    });

    it('logs the command line in, which then refreshes its token', async (fixtures) => {
      await configure(fixtures);
      const config = join(fixtures.stack.state, 'logins');
      const args = ['login', new URL(fixtures.api.url).host, '--insecure', '--config', config];
      const login = spawn('apps/cli/dist/main.js', [
        ...args,
        '--sso',
        '--sso-port',
        cliPort,
        '--sso-launch-browser=false',
      ]);
      const exited = once(login, 'close');
      try {
        const [address] = /http\S+/.exec(String(await once(login.stdout, 'data')));
        expect((await fetch(`http://localhost:${cliPort}/auth/callback?state=another`)).status).toBe(400);
        await fetch(await provider.browse(address));
        expect((await exited)[0]).toBe(0);
      } finally {
        login.kill();
      }
      const before = readFileSync(config, 'utf8');
      const info = fixtures.cli(['account', 'get-user-info', '--config', config], { env: { ARGOCD_AUTH_TOKEN: '' } });
      expect(await output(info)).toContain('Username: pat@example.com');
      expect(readFileSync(config, 'utf8')).not.toBe(before);
    });
  });
});
