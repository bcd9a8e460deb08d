import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { endToEnd } from '../../support/index.ts';
import { launchBrowser, openPage } from './browser.ts';

export { accessibilityFindings } from './browser.ts';
export { injectionsIn, MARKUP, SCRIPT_LINK } from './hostile.ts';

/**
 * As `endToEnd`, with two more fixtures: `page`, which is blank and logged in as admin, and `pageAs(api, options)`, for
 * another token or none. A test fails if any of its pages throws, logs an error or breaks the content security policy.
 * To assert that something shows, wait for it: `await page.getByRole('heading', { name }).waitFor()`.
 */
export function inBrowser(options = undefined) {
  const it = endToEnd(options);
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => browser?.close());

  const withPages =
    (body) =>
    async (fixtures, ...row) => {
      const problems = [];
      const pageAs = (api, pageOptions) => openPage(browser, api, problems, pageOptions);
      const page = await pageAs(fixtures.api);
      try {
        await body({ ...fixtures, page, pageAs }, ...row);
      } catch (error) {
        const shown = await browser.contexts().at(-1).pages()[0].locator('body').innerText();
        console.error([...problems, `The page shows:\n${shown}`].join('\n'));
        throw error;
      }
      expect(problems).toEqual([]);
    };
  const test = (title, body) => it(title, withPages(body));
  test.each = (rows) => (title, body) => it.each(rows)(title, withPages(body));
  return test;
}
