import { describe, expect } from '@jest/globals';
import { branch } from '../plan/branches.ts';
import { configMap } from '../support/index.ts';
import { accessibilityFindings, inBrowser, injectionsIn, MARKUP } from './support/index.ts';

describe('the plan screen', () => {
  const it = inBrowser();

  it('plans what is in its address, shows it as text, and copies it as Markdown', async ({ page, app, repo }) => {
    await repo.commit({ write: { 'a.yaml': [configMap('settings', { v: 'one' }), configMap('worn')] } });
    await app.create();
    await branch(repo, 'change', { write: { 'a.yaml': configMap('settings', { v: MARKUP }) } });
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    const plan = async (revision) => {
      await page.getByLabel('Revision').fill(revision);
      await page.getByRole('button', { name: 'Plan', exact: true }).click();
    };

    await page.goto('/plan');
    await page.getByText('See what a merge would do').waitFor();
    await page.getByLabel('Repository').fill(repo.url);
    await plan('gone');
    await page.getByText('has no branch, tag or commit "gone"').waitFor();
    await plan('main');
    await page.getByText('No changes').waitFor();
    await plan('change');
    await page.getByText('1 to delete').waitFor();

    await page.reload();
    await page
      .getByRole('group', { name: /settings$/ })
      .getByText('data-injected')
      .waitFor();
    expect(await page.getByRole('main').getByRole('heading', { level: 2 }).allTextContents()).toEqual([
      `delete ConfigMap ${app.name}/worn`,
      `update ConfigMap ${app.name}/settings`,
    ]);
    expect([await injectionsIn(page), await accessibilityFindings(page)]).toEqual([[], []]);
    await page.getByRole('button', { name: 'Copy as Markdown' }).click();
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^### Plan: `change`.*```diff/s);
  });
});
