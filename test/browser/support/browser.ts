import { readFileSync } from 'node:fs';
import { provideChromium } from './chromium.ts';

// Outside Jest's module system, which would take seconds to load it for each file.
const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

const PATIENCE_MS = 30_000;

/** Chromium logs these for a refusal or a lost connection, which the UI is meant to handle. */
const NETWORK_NOISE = /^(Failed to load resource|WebSocket connection to)/;

export async function launchBrowser() {
  return require('playwright-core').chromium.launch({
    executablePath: await provideChromium(),
    args: ['--disable-gpu', '--disable-quic'],
  });
}

/**
 * A page in a profile of its own, logged in with the token of `api` if it has one. Uncaught errors, console errors,
 * breaches of the content security policy and `alert` calls are added to `problems`.
 */
export async function openPage(browser, api, problems, options = {}) {
  const context = await browser.newContext({
    baseURL: `${api.url}/`,
    ignoreHTTPSErrors: true,
    viewport: { width: 1440, height: 900 },
    reducedMotion: 'reduce',
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const { hostname: domain, pathname: path } = new URL(api.url);
  if (api.token) await context.addCookies([{ name: 'argocd.token', value: api.token, domain, path }]);
  context.on('weberror', (error) => problems.push(`uncaught: ${error.error().stack}`));
  context.on('console', (message) => {
    if (message.type() === 'error' && !NETWORK_NOISE.test(message.text())) problems.push(`console: ${message.text()}`);
  });
  context.on('dialog', (dialog) => {
    if (dialog.type() === 'beforeunload') return dialog.accept();
    problems.push(`${dialog.type()}: ${dialog.message()}`);
    return dialog.dismiss();
  });
  return context.newPage();
}

/** What axe finds serious or critical on the page as it is now, one line each. */
export async function accessibilityFindings(page) {
  await page.evaluate(`if (!window.axe) { ${AXE} }`);
  const { violations } = await page.evaluate(`axe.run({ resultTypes: ['violations'] })`);
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
}
