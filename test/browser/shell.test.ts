import { describe, expect } from '@jest/globals';
import { startIdentityProvider } from '../support/identity-provider.ts';
import { configMap, eventually } from '../support/index.ts';
import { accessibilityFindings, inBrowser, injectionsIn, MARKUP, SCRIPT_LINK } from './support/index.ts';

// Under a root path, so that every link and request is shown to respect it.
const it = inBrowser({
  workloads: false,
  params: { 'server.rootpath': '/cd', 'server.basehref': '/' },
  settings: {
    'accounts.ann': 'login',
    'ui.bannercontent': MARKUP,
    'ui.bannerurl': SCRIPT_LINK,
    'help.chatUrl': SCRIPT_LINK,
  },
});

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();

async function logIn(page, username, password) {
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill(password);
  await page.keyboard.press('Enter');
}

const setPolicy = (control, policy) => control.patch('ConfigMap', 'argocd-rbac-cm', { data: { 'policy.csv': policy } });

describe('the files of the UI', () => {
  it('are served to anyone, unframed, compressed and cached, and hide no mistake in an API path', async ({ api }) => {
    const get = (path, headers) => api.as(undefined).call('GET', path, undefined, { accept: 'text/html', ...headers });
    const page = await get('/applications/argocd/shop');
    expect(page.text).toContain('<base href="/cd/"');
    expect(page.headers).toMatchObject({ 'x-frame-options': 'DENY', 'cache-control': 'no-cache' });
    expect(page.headers['content-security-policy']).toMatch(/script-src 'self';.*frame-ancestors 'none'/);

    const script = await get(/src="\.(.*?)"/.exec(page.text)[1], { 'accept-encoding': 'gzip' });
    expect(script.headers).toMatchObject({
      'content-encoding': 'gzip',
      'cache-control': expect.stringContaining('immutable'),
    });
    expect((await get('/api/v1/nothing')).status).toBe(404);
    for (const path of ['/assets/gone.js', '/assets/..%2f..%2fvite.config.js']) {
      expect((await get(path, { accept: '*/*' })).status).toBe(404);
    }
  });
});

describe('the shell', () => {
  it('has an empty fleet, a banner, shortcuts and a theme that it remembers', async ({ page }) => {
    await page.goto('.');
    await page.getByText('No applications yet').waitFor();
    expect(await page.getByRole('note').innerText()).toBe(MARKUP);
    await page.keyboard.type('gh');
    await heading(page, 'Help');
    expect(await injectionsIn(page)).toEqual([]);
    await page.keyboard.press('?');
    await heading(page, 'Keyboard shortcuts');
    expect(await accessibilityFindings(page)).toEqual([]);
    await page.keyboard.press('Escape');

    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(await background()).toBe('rgb(255, 255, 255)');
    await button(page, 'Dismiss the announcement').click();
    await page.keyboard.press('Control+k');
    await page.keyboard.type('theme dark\n');
    await page.locator('[data-theme=dark]').waitFor();
    await page.goto('no/such/page');
    await page.getByText('There is no such page').waitFor();
    expect(await background()).toBe('rgb(20, 23, 28)');
    expect(await page.getByRole('note').count()).toBe(0);
  });

  it('takes a read-only user through login, a refusal, a new password, expiry and logout', async (site) => {
    const { api, pageAs, control, password, app, repo, cluster } = site;
    const resetPassword = (newPassword) =>
      api.call('PUT', '/api/v1/account/password', { name: 'ann', currentPassword: password, newPassword });
    await repo.commit({ write: { 'a.yaml': configMap('a') } });
    await Promise.all([setPolicy(control, 'g, ann, role:readonly'), resetPassword('first password'), app.create()]);

    const page = await pageAs(api.as(undefined));
    await page.goto(`applications?search=${app.name}`);
    await logIn(page, 'ann', 'a guess');
    await page
      .getByRole('alert')
      .getByText(/invalid username or password/i)
      .waitFor();
    expect(await page.locator('body').innerText()).not.toContain(app.name);
    expect(await accessibilityFindings(page)).toEqual([]);
    await logIn(page, 'ann', 'first password');
    await page.waitForURL(`applications?search=${app.name}`);

    await button(page, `Actions for ${app.name}`).click();
    await page.getByRole('menuitem', { name: 'Sync' }).click();
    await button(page.getByRole('dialog'), 'Sync').click();
    await page.getByRole('dialog').getByText('permission denied').waitFor();
    expect(await cluster.names('ConfigMap')).toEqual([]);
    await page.keyboard.press('Escape');

    await page.getByRole('link', { name: 'ann', exact: true }).click();
    await button(page, 'Change password').click();
    await page.getByLabel('Current password').fill('first password');
    for (const field of await page.getByLabel('New password').all()) await field.fill('second password');
    await page.keyboard.press('Enter');
    await page.getByText('Your password is changed').waitFor();
    await page.getByRole('link', { name: 'Applications', exact: true }).click();
    await page.getByRole('link', { name: app.name }).waitFor();

    // A token counts its age in seconds, and outlives a change of password in the second of its issue.
    await eventually(async () => {
      await resetPassword('third password');
      expect((await page.request.get('api/v1/applications')).status()).toBe(401);
    });
    await page.keyboard.press('Control+k');
    await page.keyboard.type('anything');
    await page.getByText('Your session has ended').waitFor();
    await logIn(page, 'ann', 'third password');
    await button(page, 'Log out').click();
    await heading(page, 'Log in to Windlass');
    expect(await page.context().cookies()).toEqual([]);
  });

  it('logs in by single sign-on, and returns to the page that was asked for', async ({ api, pageAs, control }) => {
    const provider = await startIdentityProvider([
      { client_id: 'web', client_secret: 'secret', redirect_uris: [`${api.url}/auth/callback`] },
    ]);
    try {
      const config = { name: MARKUP, issuer: provider.issuer, clientID: 'web', clientSecret: 'secret' };
      await control.patch('ConfigMap', 'argocd-cm', { data: { url: api.url, 'oidc.config': JSON.stringify(config) } });
      await eventually(async () => expect((await api.get('/api/v1/settings')).json.oidcConfig).toBeDefined());
      const page = await pageAs(api.as(undefined));
      await page.goto('user-info');
      await page.getByRole('link', { name: `Log in with ${MARKUP}` }).click();
      await page.getByRole('main').getByText('platform').waitFor();
      expect(page.url()).toBe(`${api.url}/user-info`);
      expect(await button(page, 'Change password').count()).toBe(0);
    } finally {
      provider.stop();
    }
  });

  it('says when the server fails, refuses or is gone, and catches up when it is back', async (site) => {
    const { page, app, stack, anotherApp } = site;
    await app.create();
    const answerWith = (status, code) =>
      page.route('**/api/v1/applications?*', (route) => route.fulfill({ status, json: { code, message: MARKUP } }), {
        times: 1,
      });
    await answerWith(403, 7);
    await page.goto('applications');
    await page.getByText('You do not have access').waitFor();
    await answerWith(500, 13);
    await page.reload();
    await page.getByRole('alert').getByText(MARKUP).waitFor();
    await button(page, 'Try again').click();
    await page.getByLabel('Select all').waitFor();

    const restarted = stack.crash('api-server');
    await page.getByText('Disconnected.').waitFor();
    expect(await page.getByRole('link', { name: app.name }).count()).toBe(1);
    await Promise.all([app.delete(), anotherApp('later').create(), restarted]);
    await page.getByRole('link', { name: `${app.name}-later` }).waitFor();
    await page.getByText('Disconnected.').waitFor({ state: 'detached' });
    expect(await page.getByRole('link', { name: app.name, exact: true }).count()).toBe(0);
  });
});
