import { describe, expect } from '@jest/globals';
import { text } from 'node:stream/consumers';
import { configMap, eventually } from '../support/index.ts';
import { startKubelet } from '../support/kubelet.ts';
import { ApplicationPage, button } from './support/application-page.ts';
import { accessibilityFindings, inBrowser, injectionsIn, MARKUP, SCRIPT_LINK } from './support/index.ts';

const links = JSON.stringify([
  { title: MARKUP, description: MARKUP, url: 'https://example.com/' },
  { title: 'Script', url: SCRIPT_LINK },
]);

const it = inBrowser({
  workloads: false,
  params: { 'server.sync.replace.allowed': 'false' },
  settings: { 'accounts.ann': 'apiKey', 'exec.enabled': 'true', 'application.links': links, 'resource.links': links },
});

const pod = (metadata, spec = {}) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata,
  spec: { containers: [{ name: 'main', image: 'web:1' }], ...spec },
});

const setState = (cluster, name, state, status = {}) => {
  const containerStatuses = [{ name: 'main', image: 'web:1', imageID: '', ready: false, restartCount: 0, state }];
  return cluster.patch('Pod', name, { status: { ...status, containerStatuses } }, { subresource: 'status' });
};

describe('the page of an application', () => {
  it('keeps Replace in sight when it is switched off, and shows why it is refused', async ({ page, repo, app }) => {
    await repo.commit({ write: { 'a.yaml': configMap('flags') } });
    await app.create();
    const ui = new ApplicationPage(page, app.name);
    await ui.open({ deploy: 'all' });
    await ui.panel.getByLabel('Replace').check();
    await ui.press('Sync');
    await ui.panel.getByRole('alert').getByText('disabled by configuration').waitFor();
    expect((await app.get()).status?.operationState).toBeUndefined();

    await ui.panel.getByLabel('Replace').uncheck();
    await ui.press('Sync');
    await ui.seeSyncSucceed();
  });

  it('lets a read-only user look at everything and change nothing', async ({
    name,
    repo,
    app,
    api,
    control,
    pageAs,
  }) => {
    await repo.commit({ write: { 'a.yaml': configMap('flags', { colour: 'blue' }) } });
    await app.create();
    await app.sync();
    const ann = api.as((await api.post('/api/v1/account/ann/token')).json.token);
    const page = await pageAs(ann);
    const ui = new ApplicationPage(page, name);
    const isDisabled = (locator) => eventually(async () => expect(await locator.isDisabled()).toBe(true));
    await ui.open();
    await page.getByText('You do not have access to this').waitFor();

    await control.patch('ConfigMap', 'argocd-rbac-cm', { data: { 'policy.csv': 'g, ann, role:readonly' } });
    await eventually(async () => expect((await ann.get(`/api/v1/applications/${name}`)).status).toBe(200));
    await ui.open();
    await ui.says('Everything is healthy');
    await isDisabled(button(page, 'Sync'));
    await ui.header('More actions');
    for (const item of ['Edit', 'Delete']) await isDisabled(page.getByRole('menuitem', { name: item }));
    await page.keyboard.press('Escape');
    await ui.node('flags').click();
    await ui.tab('Live');
    await ui.shows('colour: blue');
    await isDisabled(button(ui.panel, 'Delete'));
    await button(ui.panel, 'Edit').waitFor({ state: 'detached' });

    await ui.open({ rollback: '0' });
    await isDisabled(button(ui.panel, 'Redeploy'));
    await ui.open({ deploy: 'all' });
    await ui.press('Sync');
    await ui.panel.getByRole('alert').getByText('permission denied').waitFor();
  });

  it('shows hostile text as text, wherever it comes from', async ({ page, name, repo, app, cluster }) => {
    const annotations = { note: MARKUP, 'link.argocd.argoproj.io/script': SCRIPT_LINK };
    const role = {
      apiVersion: 'rbac.authorization.k8s.io/v1',
      kind: 'Role',
      metadata: { name: MARKUP.replaceAll('/', ''), annotations },
    };
    const objects = [pod({ name: 'web', annotations }, { nodeName: name }), configMap('flags', { a: MARKUP }), role];
    await repo.commit({ write: { 'a.yaml': objects }, message: MARKUP });
    const info = [SCRIPT_LINK, MARKUP, 'data:text/html,a'].map((value) => ({ name: MARKUP, value }));
    await app.create({ metadata: { annotations }, info });
    await app.sync({ infos: info });
    const kubelet = await startKubelet(cluster, name, { web: [`2030-01-01T00:00:00Z ${MARKUP} ${SCRIPT_LINK}`] });
    await setState(cluster, 'web', { waiting: { reason: 'ErrImagePull', message: MARKUP } }, { phase: 'Pending' });
    await cluster.patch('ConfigMap', 'flags', { data: { a: SCRIPT_LINK } });
    const { uid } = (await cluster.get('Pod', 'web')).metadata;
    const involvedObject = { kind: 'Pod', namespace: name, name: 'web', uid };
    await cluster.create({
      apiVersion: 'v1',
      kind: 'Event',
      metadata: { name },
      involvedObject,
      reason: MARKUP,
      message: MARKUP,
    });
    const ui = new ApplicationPage(page, name);
    const isHarmless = async (scope = ui.panel) => {
      await scope.getByText('data-injected').first().waitFor();
      await page.locator('.state-loading').first().waitFor({ state: 'detached' });
      expect(await injectionsIn(page)).toEqual([]);
    };
    const inTabs = async (...tabs) => {
      for (const tab of tabs) await ui.tab(tab).then(() => isHarmless(ui.panel.getByRole('tabpanel')));
      await ui.press('Close');
    };

    await ui.open();
    await ui.says('Pod web is degraded');
    await isHarmless(page.getByRole('tree'));
    await page.getByRole('radio', { name: 'List' }).click();
    await isHarmless(page.getByRole('table'));
    await button(page, 'web').click();
    await ui.panel.getByRole('link', { name: MARKUP }).waitFor();
    await inTabs('Summary', 'Live', 'Desired', 'Events', 'Logs');
    await ui.header('Details');
    await ui.panel.getByRole('link', { name: MARKUP }).waitFor();
    await inTabs('Summary', 'Diff', 'Manifest', 'Rendered');
    for (const opening of [
      () => ui.header('History'),
      () => ui.header('Sync'),
      () => ui.menu('Last sync'),
      () => ui.menu('Delete'),
    ]) {
      await opening();
      await isHarmless();
      await ui.press('Close');
    }

    await app.patch({ spec: { source: { repoURL: SCRIPT_LINK, path: MARKUP }, project: MARKUP } });
    await button(page, '1 condition').click();
    await isHarmless();
    await page.goto(`/applications/${encodeURIComponent(MARKUP)}`);
    await isHarmless(page);
    await kubelet.stop();
  });

  it('reads, filters and downloads a log, and types in a terminal', async ({ page, name, repo, app, cluster }) => {
    const lines = ['2030-01-01T00:00:01Z \u001b[32mstarted\u001b[0m', '2030-01-01T00:00:02Z an Error'];
    const kubelet = await startKubelet(cluster, name, { web: lines });
    await repo.commit({ write: { 'a.yaml': pod({ name: 'web' }, { nodeName: name }) } });
    await app.create();
    await app.sync();
    await setState(cluster, 'web', { running: {} });
    const ui = new ApplicationPage(page, name);
    const logs = (expected) =>
      eventually(async () => expect(await page.locator('.logs-line').allTextContents()).toEqual(expected));

    await ui.open({ node: `/Pod/${name}/web/0`, tab: 'exec' });
    await ui.panel.locator('.xterm-rows').getByText('$').waitFor();
    await page.keyboard.press('Escape');
    await page.keyboard.press('x');
    await ui.panel.locator('.xterm-rows', { hasText: ': x' }).waitFor();

    await ui.tab('Logs');
    await logs(['started', 'an Error']);
    expect(await accessibilityFindings(page)).toEqual([]);
    await ui.panel.getByRole('link', { name: 'Open on a page of its own' }).click();
    await page.getByRole('heading', { name: 'Logs of web' }).waitFor();
    await page.getByLabel('Filter').fill('error');
    await logs(['an Error']);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByLabel('Download the whole log').click(),
    ]);
    expect(await text(await download.createReadStream())).toMatch(/started.*\nan Error\n$/);
    await kubelet.stop();
  });

  it('stays readable and live with 1,000 nodes, by keyboard alone', async ({ page, name, repo, app, cluster }) => {
    await repo.commit({ write: { 'a.yaml': Array.from({ length: 20 }, (_, index) => configMap(`owner-${index}`)) } });
    await app.create();
    await app.sync();
    for (const { metadata: owner } of await cluster.list('ConfigMap')) {
      const ownerReferences = [{ apiVersion: 'v1', kind: 'ConfigMap', name: owner.name, uid: owner.uid }];
      await Promise.all(
        Array.from({ length: 49 }, (_, index) =>
          cluster.create(configMap(`${owner.name}-part-${index}`, {}, { ownerReferences })),
        ),
      );
    }
    const ui = new ApplicationPage(page, name);
    const nodes = page.getByRole('treeitem');
    const focused = (label) => page.locator('[role=treeitem]:focus', { hasText: label }).waitFor();

    await ui.open({ view: 'list' });
    await page.getByText('100 of 1,000').waitFor();
    await page.keyboard.press('1');
    await ui.node('20 ConfigMaps').waitFor();
    expect(await nodes.count()).toBe(1);

    await cluster.patch('ConfigMap', 'owner-7', {
      metadata: { annotations: { 'argocd.argoproj.io/tracking-id': null } },
    });
    await ui.node(/^owner-7 .*OutOfSync/).waitFor();

    await button(page, 'Group alike resources').press('Enter');
    await ui.node(/^owner-0 /).press('End');
    await focused('owner-19');
    for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
    await focused('owner-19-part-1');
    expect(await nodes.count()).toBeLessThan(50);
    await page.keyboard.press('-');
    await button(page, '80%').waitFor();
    await page.keyboard.press('Enter');
    await page.getByRole('dialog', { name: 'owner-19-part-1' }).waitFor();
    await page.keyboard.press('Escape');
    await focused('owner-19-part-1');

    await page.keyboard.press('/');
    await page.keyboard.insertText('r-3-part-48');
    await eventually(async () =>
      expect(await page.locator('.graph-name').allInnerTexts()).toEqual(['owner-3', 'owner-3-part-48']),
    );
  });
});
