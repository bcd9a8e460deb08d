import { describe, expect } from '@jest/globals';
import { ANNOTATIONS } from '@windlass/model';
import { push, sitesOf } from '../delivery/sites.ts';
import { accessibilityFindings, inBrowser, injectionsIn, MARKUP } from './support/index.ts';

describe('holds, pins and dependencies', () => {
  const it = inBrowser();

  it('are placed, explained and released', async (fixtures) => {
    const { page, name } = fixtures;
    const [web] = sitesOf(fixtures, 'web');
    const click = (label) => page.getByRole('button', { name: label, exact: true }).last().click();
    const says = (text) => page.getByRole('region', { name: 'What is going on' }).getByText(text).waitFor();
    const isSound = async () => expect([await injectionsIn(page), await accessibilityFindings(page)]).toEqual([[], []]);
    await push(fixtures, web.files('1'));
    await web.create({ labels: { team: name } });
    await web.reaches('1');
    await push(fixtures, web.files('2'));
    await web.reaches('2');

    await page.goto(`/applications/${web.name}?rollback=0`);
    await click('Roll back');
    await page.getByLabel('Pin', { exact: true }).check();
    await click('Roll back');
    await web.reaches('1');
    await web.app.patch({ metadata: { annotations: { [ANNOTATIONS.dependsOn]: `${name}-absent` } } });

    await page.goto('/holds');
    await click('Place a hold');
    await page.getByRole('radio', { name: 'Label selector' }).click();
    await page.getByRole('textbox', { name: 'Label selector' }).fill(`team=${name}`);
    await page.getByLabel('Reason').fill(MARKUP);
    await click('Hold');
    await page.getByRole('row', { name: `selector team=${name} 1 application` }).waitFor();
    await isSound();

    await page.goto(`/applications?search=${web.name}`);
    await page
      .getByTitle(/^Held by admin/)
      .first()
      .waitFor();
    await page.getByRole('link', { name: web.name }).click();
    await says('A hold stops its syncs');
    await click('See the hold');
    await page.getByRole('row', { name: `${name}-absent does not exist` }).waitFor();
    await isSound();
    for (const what of [`the hold on selector team=${name}`, 'the pin']) {
      await click(`Release ${what}`);
      await click('Release');
      await page.getByRole('button', { name: `Release ${what}` }).waitFor({ state: 'detached' });
    }
    await click('Close');
    await says('waits for other applications');
  });
});
