import { describe, expect } from '@jest/globals';
import { configMap, deployment, eventually, job } from '../support/index.ts';
import { ApplicationPage, button } from './support/application-page.ts';
import { accessibilityFindings, inBrowser } from './support/index.ts';

const it = inBrowser();

const annotated = (annotations) => ({
  annotations: Object.fromEntries(
    Object.entries(annotations).map(([key, value]) => [`argocd.argoproj.io/${key}`, value]),
  ),
});

describe('the page of an application', () => {
  it('walks from login through create, sync, drift, diff and rollback to delete', async (site) => {
    const { name, repo, app, cluster, api, password, pageAs } = site;
    const kept = configMap('kept', {}, annotated({ 'sync-options': 'Delete=false' }));
    await repo.commit({ write: { 'a.yaml': [configMap('flags', { colour: 'blue' }), kept] }, message: 'Start blue' });
    const colour = async () => (await cluster.get('ConfigMap', 'flags')).data.colour;
    const page = await pageAs(api.as(undefined));
    const ui = new ApplicationPage(page, name);

    await page.goto('/applications');
    await page.getByLabel('Username').fill('admin');
    await page.getByLabel('Password').fill(password);
    await page.keyboard.press('Enter');

    await ui.header('New application');
    const fields = { Name: name, 'Repository URL': repo.url, Path: 'nowhere', Namespace: name };
    for (const [label, text] of Object.entries(fields)) await ui.panel.getByLabel(label, { exact: true }).fill(text);
    await ui.press('Create');
    await ui.panel.getByRole('alert').getByText('nowhere').waitFor();
    expect(await accessibilityFindings(page)).toEqual([]);
    await ui.panel.getByLabel('Path', { exact: true }).fill('.');
    await ui.press('Create');
    await ui.says('This application has never been synced');

    await button(page, 'Review a sync').click();
    expect(await accessibilityFindings(page)).toEqual([]);
    await ui.press('Sync');
    await ui.seeSyncSucceed();
    await ui.says(`Everything is healthy and matches ${repo.head.slice(0, 7)}.`);

    await cluster.patch('ConfigMap', 'flags', { data: { colour: 'red' } });
    await ui.says('ConfigMap flags has changed in the cluster since the last sync');
    await button(page, 'See the diff').click();
    await ui.panel.getByRole('deletion').getByText('red').waitFor();
    expect(await ui.panel.getByRole('insertion').allInnerTexts()).toEqual(['  colour: blue']);
    expect(await accessibilityFindings(page)).toEqual([]);
    await page.keyboard.press('Escape');

    await repo.commit({ write: { 'a.yaml': [configMap('flags', { colour: 'green' }), kept, configMap('extra')] } });
    await ui.header('Refresh');
    await ui.node('extra').waitFor();
    await ui.header('Sync');
    await ui.press('Sync');
    await ui.seeSyncSucceed();
    expect(await colour()).toBe('green');

    await ui.header('History');
    await button(ui.panel.getByRole('listitem').filter({ hasText: 'Start blue' }), 'Roll back').click();
    await ui.panel.getByLabel('Prune').check();
    await ui.lists('What will go', ['ConfigMap extra']);
    await ui.press('Roll back');
    await ui.seeSyncSucceed();
    expect(await colour()).toBe('blue');

    await ui.menu('Delete');
    await ui.lists('What will stay', ['ConfigMap kept']);
    await ui.shows('flags');
    expect(await button(ui.panel, 'Delete').isDisabled()).toBe(true);
    await ui.panel.getByRole('textbox').fill(name);
    await ui.press('Delete');
    await page.getByText('This application has been deleted').waitFor();
    expect([await app.get(), await cluster.names('ConfigMap')]).toEqual([undefined, ['kept']]);
  });

  it('follows a sync by wave and hook, terminates it, and confirms a prune', async ({ page, repo, app, cluster }) => {
    const guarded = configMap('guarded', {}, annotated({ 'sync-options': 'Prune=confirm' }));
    const late = configMap('late', {}, annotated({ 'sync-wave': '1' }));
    await repo.commit({ write: { 'guarded.yaml': guarded } });
    await app.create();
    await app.sync();
    const hook = job('migrate', { simulate: 'hang', metadata: annotated({ hook: 'PreSync' }) });
    await repo.commit({ write: { 'hook.yaml': hook, 'late.yaml': late } });
    await app.startSync();
    const ui = new ApplicationPage(page, app.name);

    await ui.open({ operation: 'true' });
    await ui.says('The sync waits for Job migrate, a PreSync hook, to finish.');
    const waves = ui.panel.getByRole('list', { name: 'Waves' }).getByRole('heading');
    await eventually(async () =>
      expect(await waves.allInnerTexts()).toEqual(['PreSync, wave 0', 'Sync, wave 0', 'Sync, wave 1']),
    );
    await ui.press('Terminate');
    await ui.press('Terminate');
    await ui.says('The last sync was terminated.');

    await repo.commit({ remove: ['hook.yaml', 'guarded.yaml'] });
    await ui.open({ deploy: 'all' });
    await ui.panel.getByLabel('Prune', { exact: true }).check();
    await ui.lists('What will go', ['ConfigMap guarded']);
    await ui.press('Sync');
    await ui.press('Review and confirm');
    await ui.lists('What will go', ['ConfigMap guarded']);
    expect(await cluster.names('ConfigMap')).toContain('guarded');
    await ui.press('Delete them');
    await ui.seeSyncSucceed();
    await eventually(async () => expect(await cluster.names('ConfigMap')).toEqual(['late']));
  });

  it('leads to a failing pod, and acts on, edits, syncs and deletes single resources', async (site) => {
    const { name, repo, app, cluster, api, pageAs } = site;
    await repo.commit({
      write: { 'a.yaml': [deployment('web', { simulate: 'bad-image' }), configMap('flags', { size: 'small' })] },
    });
    await app.create();
    await app.sync();
    const page = await pageAs(api, { colorScheme: 'dark', viewport: { width: 820, height: 1100 } });
    const ui = new ApplicationPage(page, name);
    const size = (expected) =>
      eventually(async () => expect((await cluster.get('ConfigMap', 'flags'))?.data.size).toBe(expected));

    await ui.open();
    await ui.says(/Deployment web is not ready yet: its pod web-\S+ reports ErrImagePull/);
    expect(await accessibilityFindings(page)).toEqual([]);
    await button(page, 'Open the Pod').click();
    await ui.panel.getByRole('table', { name: 'Containers' }).getByText('ErrImagePull').waitFor();

    await ui.open({ node: `apps/Deployment/${name}/web/0`, view: 'pods' });
    await ui.press('Actions');
    await page.getByRole('menuitem', { name: 'Scale' }).click();
    await ui.panel.getByLabel('replicas').fill('2');
    await ui.press('Run');
    await page.getByText('2 pods', { exact: true }).waitFor();

    await ui.open({ node: `/ConfigMap/${name}/flags/0`, tab: 'manifest' });
    await ui.press('Edit');
    await ui.retype('size: small', 'size: [large');
    await page.keyboard.press('Escape');
    await ui.press('Save');
    await ui.panel.getByRole('alert').getByText('line').waitFor();
    await ui.retype('size: [large', 'size: large');
    expect(await accessibilityFindings(page)).toEqual([]);
    await ui.press('Save');
    await size('large');

    await ui.press('Sync');
    await ui.press('Sync 1 resource');
    await ui.seeSyncSucceed();
    await size('small');

    await ui.node('flags').click();
    await ui.press('Delete');
    await ui.panel.getByRole('textbox').fill('flags');
    await ui.press('Delete');
    await size(undefined);
  });

  it('edits parameters and settings, and loses nothing that the form does not know', async ({ page, repo, app }) => {
    const chart = {
      'Chart.yaml': { apiVersion: 'v2', name: 'shop', version: '1.0.0' },
      'values.yaml': { colour: 'blue', size: 'small' },
      'templates/a.yaml': configMap('flags', { colour: '{{ .Values.colour }}' }),
    };
    await repo.commit({ write: chart });
    const helm = { version: 'v3', parameters: [{ name: 'size', value: '1', forceString: true }] };
    const syncPolicy = {
      syncOptions: ['ClientSideApplyMigration=false'],
      managedNamespaceMetadata: { labels: { a: 'b' } },
    };
    const { spec } = await app.create({ source: { helm }, syncPolicy });
    const ui = new ApplicationPage(page, app.name);

    await ui.open({ node: `argoproj.io/Application/argocd/${app.name}/0`, tab: 'parameters' });
    await ui.panel.getByLabel('colour', { exact: true }).fill('green');
    await ui.panel.getByLabel('size', { exact: true }).fill('2');
    await ui.press('Save');
    await page.getByText('Saved').waitFor();
    await ui.tab('Rendered');
    await ui.shows('colour: green');

    await ui.press('Edit settings');
    await ui.panel.getByLabel('Prune last').check();
    await ui.press('Add to Labels');
    await page.keyboard.type('team');
    await ui.panel.getByLabel('Value', { exact: true }).fill('shop');
    await ui.panel.getByRole('radio', { name: 'YAML' }).click();
    await ui.retype('team: shop', 'team: cart');
    await ui.panel.getByRole('radio', { name: 'Form' }).click();
    await app.patch({ spec: { revisionHistoryLimit: 3 } });
    await ui.press('Save');
    await page.getByRole('dialog').waitFor({ state: 'detached' });

    const parameters = [
      { name: 'size', value: '2', forceString: true },
      { name: 'colour', value: 'green' },
    ];
    const saved = await app.get();
    expect(saved.metadata.labels).toEqual({ team: 'cart' });
    expect(saved.spec).toEqual({
      ...spec,
      source: { ...spec.source, helm: { ...helm, parameters } },
      syncPolicy: { ...syncPolicy, syncOptions: [...syncPolicy.syncOptions, 'PruneLast=true'] },
      revisionHistoryLimit: 3,
    });
  });
});
