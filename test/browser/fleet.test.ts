import { describe, expect } from '@jest/globals';
import { configMap, eventually } from '../support/index.ts';
import { accessibilityFindings, inBrowser, injectionsIn, MARKUP, SCRIPT_LINK } from './support/index.ts';

const it = inBrowser();

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const shows = (page, names) =>
  eventually(async () => expect(await page.locator('.fleet-name').allInnerTexts()).toEqual(names));

/** An application that the controller leaves with the status that it is given. */
function frozen(app, { metadata, status, ...spec } = {}) {
  const annotations = { 'argocd.argoproj.io/skip-reconcile': 'true', ...metadata?.annotations };
  return { ...app.manifest({ ...spec, metadata: { ...metadata, annotations } }), status };
}

describe('the fleet', () => {
  it('follows the cluster, and syncs, prunes and deletes what is selected', async (site) => {
    const { page, name, repo, cluster, anotherApp } = site;
    const [one, two] = [anotherApp('one'), anotherApp('two')];
    await repo.commit({
      write: { 'one/a.yaml': configMap('a'), 'one/old.yaml': configMap('old'), 'two/b.yaml': configMap('b') },
    });
    await one.create({ source: { path: 'one' } });
    await page.goto(`/applications?search=${name}`);
    await shows(page, [one.name]);
    await two.create({ source: { path: 'two' } });
    await button(page, 'OutOfSync 2').waitFor();

    const [bar, dialog] = [page.getByRole('group', { name: 'Selected applications' }), page.getByRole('dialog')];
    await page.getByLabel('Select all').check();
    await button(bar, 'Sync').click();
    await button(dialog, 'Sync').click();
    await button(page, 'Synced 2').waitFor();
    await Promise.all([one.finished(), two.finished()]);
    expect(await cluster.names('ConfigMap')).toEqual(['a', 'b', 'old']);

    await repo.commit({ remove: ['one/old.yaml'] });
    await button(bar, 'Refresh').click();
    await button(dialog, 'Refresh').click();
    await button(page, 'OutOfSync 1').waitFor();
    await button(bar, 'Sync').click();
    await dialog.getByLabel('Prune').check();
    await dialog.getByText('Deletes ConfigMap old', { exact: true }).waitFor();
    await button(dialog, 'Sync and prune').click();
    await eventually(async () => expect(await cluster.names('ConfigMap')).toEqual(['a', 'b']));

    // What a filter hides is no longer selected.
    await page.getByLabel('Search applications').fill(two.name);
    await button(bar, 'Delete').click();
    await dialog.getByText('Deletes ConfigMap b').waitFor();
    expect(await button(dialog, 'Delete').isDisabled()).toBe(true);
    await dialog.getByLabel('to confirm').fill(two.name);
    expect(await accessibilityFindings(page)).toEqual([]);
    await page.keyboard.press('Enter');
    await page.getByText('No application matches').waitFor();
    expect(await cluster.names('ConfigMap')).toEqual(['a']);
    expect(await one.get()).toBeDefined();
  });

  it('keeps filters in the URL and favourites in the browser, and works by keyboard', async (site) => {
    const { page, name, control, anotherApp } = site;
    const names = Array.from({ length: 70 }, (_, index) => `${name}-${index + 10}`);
    await Promise.all(
      names.map((_, index) => {
        const metadata = { labels: { [name]: index % 35 === 1 ? 'rare' : 'common' } };
        const status = { health: { status: index === 36 ? 'Degraded' : 'Healthy' } };
        return control.create(frozen(anotherApp(index + 10), { metadata, status }));
      }),
    );
    await page.goto(`/applications?search=${name}&view=list`);
    await button(page, 'Healthy 69').waitFor();
    expect(await page.getByRole('link', { name: names[69] }).count()).toBe(0);
    await page.getByRole('table').hover({ position: { x: 300, y: 100 } });
    await page.mouse.wheel(0, 5000);
    await page.getByRole('link', { name: names[69] }).waitFor();

    await button(page, 'Label').click();
    await page.getByLabel(`${name}=rare`).check();
    await page.keyboard.press('Escape');
    await shows(page, [names[1], names[36]]);
    await button(page, 'Health').click();
    await page.reload();
    await shows(page, [names[36], names[1]]);
    expect(await accessibilityFindings(page)).toEqual([]);

    for (const key of 'jjf') await page.keyboard.press(key);
    await page.goto('/applications?showFavorites=true');
    await shows(page, [names[1]]);

    await page.keyboard.press('Control+k');
    await page.keyboard.type(names[5]);
    await page.getByRole('option', { name: names[5] }).waitFor();
    expect(await accessibilityFindings(page)).toEqual([]);
    await page.keyboard.press('Enter');
    await page.waitForURL(`/applications/argocd/${names[5]}`);
    await Promise.all(names.map((each) => control.delete('Application', each)));
  });

  it('shows hostile text as text, in the dark and at tablet width', async ({ pageAs, api, app, control }) => {
    await control.create(
      frozen(app, {
        metadata: { annotations: { note: MARKUP } },
        project: MARKUP,
        destination: { name: MARKUP, namespace: MARKUP },
        source: { repoURL: SCRIPT_LINK, path: MARKUP, targetRevision: MARKUP },
        status: {
          health: { status: MARKUP },
          sync: { status: 'constructor' },
          conditions: [{ type: 'ComparisonError', message: MARKUP }],
          operationState: { operation: {}, phase: '__proto__', startedAt: '2026-01-01T00:00:00Z' },
        },
      }),
    );
    const page = await pageAs(api, { colorScheme: 'dark', viewport: { width: 820, height: 1100 } });
    await page.goto(
      `/applications?${new URLSearchParams({ search: app.name, annotations: `note=${encodeURIComponent(MARKUP)}` })}`,
    );
    await page.getByLabel('Select all').waitFor();
    for (const view of ['Summary', 'Table', 'Tiles']) {
      await page.getByRole('radio', { name: view }).click();
      await page.locator('.fleet-scroller').getByText(MARKUP).first().waitFor();
      expect(await injectionsIn(page)).toEqual([]);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(820);
    await page.getByRole('button', { name: /^Annotation/ }).click();
    await page.getByLabel(`note=${MARKUP}`).waitFor();
    expect(await accessibilityFindings(page)).toEqual([]);
    await page.keyboard.press('Control+k');
    await page.keyboard.type(app.name);
    await page.getByRole('option', { name: MARKUP }).waitFor();
    expect(await injectionsIn(page)).toEqual([]);
    await app.delete();
  });
});
