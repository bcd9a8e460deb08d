// How fast the fleet is with 10,000 applications, or $APPS:  npm run jest -- --testMatch '**/test/bench/ui/fleet.ts'
import { expect, jest } from '@jest/globals';
import { setTimeout as sleep } from 'node:timers/promises';
import { inBrowser } from '../../browser/support/index.ts';
import { eventually } from '../../support/index.ts';
import { settledApplication } from './applications.ts';

const APPS = Number(process.env.APPS ?? 10_000);
const LOADS = 5;
const CHANGES_A_SECOND = 20;
const SCROLL = { frames: 300, pixelsAFrame: 50 };

jest.setTimeout(30 * 60_000);
const it = inBrowser();

it(`measures the fleet with ${APPS} applications`, async ({ api, control, pageAs }) => {
  await seed(control, api);
  const figures = {};
  for (const view of ['tiles', 'list']) {
    const loads = [];
    for (let count = 0; count < LOADS; count++) loads.push(await load(await pageAs(api), view));
    figures[`${view}: first rows, ms`] = loads.map(({ first }) => first);
    figures[`${view}: all rows and counts, ms`] = loads.map(({ whole }) => whole);

    const page = await pageAs(api);
    await page.goto(`/applications?view=${view}`);
    await page.getByLabel('Select all').waitFor();
    figures[`${view}: frame while scrolling, ms`] = await whileChanging(control, () => page.evaluate(scroll, SCROLL));
    figures[`${view}: search, key to frame, ms`] = await search(page);
    await page.close();
  }
  const lines = Object.entries(figures).map(([name, values]) => `${name.padEnd(36)} ${spreadOf(values)}`);
  process.stdout.write(`\n${lines.join('\n')}\n\n`);
});

async function seed(control, api) {
  const waiting = Array(APPS).keys();
  const create = async () => {
    for (const index of waiting) await control.create(settledApplication(index));
  };
  await Promise.all(Array.from({ length: 16 }, create));
  const remaining = async () => (await api.get('/api/v1/applications?limit=1')).json.metadata.remainingItemCount;
  await eventually(async () => expect(await remaining()).toBe(APPS - 1));
  // The services that watch applications are still catching up.
  await sleep(10_000);
}

/** With an empty cache, from the start of navigation to the end of the frame that shows them. */
async function load(page, view) {
  await page.addInitScript(() => {
    const painted = (selector) =>
      new Promise((resolve) => {
        const look = () =>
          document.querySelector(selector) ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
        requestAnimationFrame(look);
      });
    window.times = Promise.all([painted('.fleet-name'), painted('.fleet-chip')]);
  });
  await page.goto(`/applications?view=${view}`);
  const [first, whole] = await page.evaluate('times');
  await page.close();
  return { first, whole };
}

async function scroll({ frames, pixelsAFrame }) {
  const scroller = document.querySelector('.fleet-scroller');
  const times = [];
  while (times.length <= frames) {
    scroller.scrollTop += pixelsAFrame;
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, index) => time - times[index]);
}

async function whileChanging(control, measure) {
  const writes = [];
  const timer = setInterval(() => {
    const { name } = settledApplication((writes.length * 7) % APPS).metadata;
    const health = { status: 'Progressing', message: String(Date.now()) };
    writes.push(control.patch('Application', name, { status: { health } }));
  }, 1000 / CHANGES_A_SECOND);
  const result = await measure().finally(() => clearInterval(timer));
  await Promise.all(writes);
  return result;
}

async function search(page) {
  await page.getByLabel('Search applications').focus();
  await page.evaluate(() => {
    window.delays = [];
    addEventListener('keydown', ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => window.delays.push(performance.now() - timeStamp))),
    );
  });
  await page.keyboard.type('service-0004', { delay: 200 });
  return page.evaluate('delays');
}

function spreadOf(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(0).padStart(5);
  return `median ${at(0.5)}   95% ${at(0.95)}   worst ${at(1)}`;
}
