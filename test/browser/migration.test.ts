import { expect } from '@jest/globals';
import { startArgo, syncedByArgo, CONTROLLER_POD } from '../migration/argo.ts';
import { configMap } from '../support/index.ts';
import { accessibilityFindings, inBrowser, injectionsIn, MARKUP } from './support/index.ts';

const it = inBrowser({
  settings: { 'application.sync.impersonation.enforced': MARKUP, 'windlass.health.fallback': 'true' },
});

it('says why Windlass stands by, and shows both checks and a shadow run', async (fixtures) => {
  const { page, app, repo } = fixtures;
  await startArgo(fixtures);
  await repo.commit({ write: { 'a.yaml': configMap('a', { size: 'large' }) } });
  await syncedByArgo(fixtures, configMap('a', { size: 'small' }));

  await page.goto('/applications');
  await page.getByRole('status').filter({ hasText: CONTROLLER_POD }).getByRole('link', { name: 'Migration' }).click();

  await page.getByRole('radio', { name: 'Unsupported (1)' }).click();
  await page.getByRole('row').filter({ hasText: 'is neither true nor false' }).waitFor();
  expect(await page.getByRole('table', { name: 'Findings' }).getByRole('row').count()).toBe(2);
  expect(await injectionsIn(page)).toEqual([]);
  expect(await accessibilityFindings(page)).toEqual([]);

  await page.getByRole('tab', { name: 'Shadow run' }).click();
  await page.getByRole('button', { name: 'Run' }).click();
  await page
    .getByRole('row')
    .filter({ hasText: 'Windlass finds OutOfSync' })
    .getByRole('link', { name: app.name })
    .waitFor();

  await page.getByRole('tab', { name: 'Back to Argo CD' }).click();
  await page.getByRole('row').filter({ hasText: 'windlass.health.fallback' }).waitFor();
});
