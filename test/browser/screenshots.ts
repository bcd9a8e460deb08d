// Takes the pictures in docs/images:  npm run jest -- --testMatch '**/test/browser/screenshots.ts'
import { afterAll, jest } from '@jest/globals';
import { startGitHost } from '../support/git-host.ts';
import { App, configMap, deployment } from '../support/index.ts';
import { inBrowser } from './support/index.ts';

const SERVICES = ['cart', 'catalog', 'checkout', 'gateway', 'identity', 'ledger', 'mailer', 'search'];
const TROUBLE = {
  'mailer-staging': { simulate: 'bad-image', progressDeadlineSeconds: 1 },
  'search-prod': { simulate: 'unready' },
};

jest.setTimeout(600_000);
const it = inBrowser();
const gitHost = await startGitHost();
afterAll(() => gitHost.stop());

function workload(name, options = {}) {
  const service = {
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { name },
    spec: { selector: { app: name }, ports: [{ port: 80 }] },
  };
  return [
    deployment(name, { image: `${name}:2.4.1`, replicas: 1, ...options }),
    service,
    configMap(`${name}-settings`),
  ];
}

const checkout = (options) => [
  ...workload('checkout', { replicas: 3 }),
  ...workload('payments', { replicas: 2, ...options }),
];

it('takes the pictures', async ({ api, control, pageAs }) => {
  const repo = await gitHost.create('shop');
  const apps = new Map();
  const write = {};
  for (const env of ['prod', 'staging']) {
    await control.createNamespace(env);
    for (const service of SERVICES) {
      const name = `${service}-${env}`;
      write[`${service}/${env}/all.yaml`] = service === 'checkout' ? checkout() : workload(service, TROUBLE[name]);
      apps.set(name, { app: new App(name, control, api, { repoURL: repo.url, namespace: env }), service, env });
    }
  }
  await repo.commit({ write });
  for (const { app, service, env } of apps.values()) {
    const syncPolicy = env === 'staging' ? { automated: {} } : undefined;
    await app.create({
      source: { path: `${service}/${env}`, targetRevision: 'main' },
      metadata: { labels: { env } },
      syncPolicy,
    });
    await (syncPolicy ? app.finished() : app.sync());
  }
  const app = (name) => apps.get(name).app;
  await repo.commit({
    message: 'Release payments 2.5.0',
    write: {
      'catalog/prod/all.yaml': workload('catalog', { replicas: 2 }),
      'checkout/prod/all.yaml': checkout({
        image: 'payments:2.5.0',
        simulate: 'bad-image',
        progressDeadlineSeconds: 1,
      }),
    },
  });
  await Promise.all([app('catalog-prod').refresh(), app('checkout-prod').sync()]);
  await Promise.all([app('checkout-prod').is('Synced', 'Degraded'), app('search-staging').is('Synced', 'Healthy')]);

  const shoot = async (file, colorScheme, path, text) => {
    const page = await pageAs(api, { colorScheme, viewport: { width: 1440, height: 840 }, deviceScaleFactor: 1.5 });
    await page.goto(path);
    await page.getByText(text).first().waitFor();
    await page.waitForTimeout(3000);
    await page.screenshot({ path: `docs/images/${file}.png` });
  };
  await shoot('fleet', 'light', '/applications', 'Select all');
  await shoot('application', 'dark', '/applications/checkout-prod', 'payments-settings');
});
