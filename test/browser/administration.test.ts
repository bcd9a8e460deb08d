import { expect } from '@jest/globals';
import { IN_CLUSTER } from '@windlass/model';
import { list, TestSet } from '../application-sets/sets.ts';
import { configMap, eventually } from '../support/index.ts';
import { accessibilityFindings, inBrowser, injectionsIn, MARKUP } from './support/index.ts';

const it = inBrowser();

const button = (within, name) => within.getByRole('button', { name, exact: true });
const dialogOf = (page) => page.getByRole('dialog').last();
const shows = (page, text) => page.getByText(text).first().waitFor();

async function isSound(page) {
  expect([...(await accessibilityFindings(page)), ...(await injectionsIn(page))]).toEqual([]);
}

/** Fills the open dialog's fields, by label, and sends it. */
async function send(page, verb, fields = {}) {
  const dialog = dialogOf(page);
  for (const [label, value] of Object.entries(fields))
    await dialog.getByLabel(label, { exact: true }).last().fill(value);
  await button(dialog, verb).click();
}

const dialogCloses = (page) => page.getByRole('dialog').waitFor({ state: 'hidden' });

it('previews a set, shows its steps, and approves a held deletion', async (fixtures) => {
  const { page, name } = fixtures;
  const set = new TestSet(fixtures);
  const steps = [{ matchExpressions: [{ key: 'stage', operator: 'In', values: [MARKUP] }], maxUpdate: 1 }];
  await set.create({ generators: [list('a', 'b', 'c')], annotations: { 'windlass.dev/max-deletions': '1' } });
  await set.has('a', 'b', 'c');
  await page.goto(`/applicationsets?search=${name}`);
  await page.getByRole('link', { name }).click();
  await page.getByRole('link', { name: `${name}-c` }).waitFor();

  await set.generate(list('a', 'd'));
  await shows(page, 'The deletion of 2 applications is held');
  await isSound(page);
  await page.getByRole('tab', { name: 'Preview' }).click();
  await button(page, 'Preview').click();
  await shows(page, '2 no longer generated, 2 unchanged');
  await page.keyboard.press('Escape');

  await button(page, 'Review').click();
  expect(await dialogOf(page).getByRole('listitem').allInnerTexts()).toEqual([`${name}-b`, `${name}-c`]);
  await send(page, 'Approve the deletion', { [`Type ${name} to confirm`]: name });
  await set.has('a', 'd');

  await set.patch({ spec: { strategy: { type: 'RollingSync', rollingSync: { steps } } } });
  await page.getByRole('tab', { name: 'Rollout' }).click();
  await shows(page, `stage In ${MARKUP}`);
  await isSound(page);
  await button(page, 'Delete').click();
  await send(page, 'Delete', { [`Type ${name} to confirm`]: name });
  await set.has();
});

it('connects a repository, says who uses it, and finds both changes in the audit', async ({
  page,
  repo,
  app,
  name,
  api,
}) => {
  await repo.commit({ write: { 'a.yaml': configMap('a') } });
  await app.create();
  await page.goto(`/settings/repos?search=${name}`);
  await button(page, 'Connect a repository').click();
  await send(page, 'Connect', { URL: `${repo.url}/missing`, Name: MARKUP });
  await dialogOf(page).getByRole('alert').waitFor();
  await isSound(page);
  await send(page, 'Connect', { URL: repo.url });
  await page
    .getByRole('row', { name: /Successful/ })
    .getByText(MARKUP)
    .waitFor();
  await isSound(page);

  await button(page, `Disconnect ${repo.url}`).click();
  await shows(page, '1 application may lose access');
  await send(page, 'Disconnect');
  await eventually(async () => expect((await api.get('/api/v1/repositories')).text).not.toContain(repo.url));

  await page.goto('/audit?method=repository.CreateRepository&actor=admin');
  await page
    .getByRole('row', { name: /Failed/ })
    .first()
    .waitFor();
  await isSound(page);
  await page
    .getByRole('row', { name: /Succeeded/ })
    .first()
    .getByRole('button')
    .click();
  await dialogOf(page).getByText('repository.CreateRepository').first().waitFor();
});

it('builds a project up, and its role’s token sees the project and may not change it', async ({
  page,
  pageAs,
  api,
  control,
  name,
}) => {
  const spec = async () => (await control.get('AppProject', name)).spec;
  await page.goto('/settings/projects');
  await button(page, 'New project').click();
  await send(page, 'Create', { Name: name, Description: MARKUP });
  await button(page, 'Edit destinations').click();
  await button(page, 'Add to Destinations').click();
  await send(page, 'Save', { Namespace: name, Server: IN_CLUSTER });
  await shows(page, new RegExp(`${IN_CLUSTER}.*${name}|${name}.*${IN_CLUSTER}`));
  await isSound(page);

  await page.getByRole('tab', { name: 'Sync windows' }).click();
  await button(page, 'New window').click();
  await button(page, 'Add to Applications').click();
  await send(page, 'Save', {
    Kind: 'deny',
    Schedule: '* * * * *',
    Duration: '1h',
    Description: MARKUP,
    'Name or pattern': '*',
  });
  await page.getByText('Active', { exact: true }).waitFor();
  await isSound(page);

  await page.getByRole('tab', { name: 'Roles' }).click();
  await button(page, 'New role').click();
  await button(page, 'Add to Policies').click();
  await send(page, 'Save', { Name: 'reader', Policy: `p, proj:${name}:reader, applications, get, ${name}/*, allow` });
  await button(page, 'New token').click();
  await send(page, 'Create', { Name: 'first' });
  const token = await page.locator('.settings-secret').innerText();
  await page.keyboard.press('Escape');
  expect(await spec()).toMatchObject({
    description: MARKUP,
    destinations: [{ namespace: name }],
    roles: [{ jwtTokens: [{ id: 'first' }] }],
  });

  await eventually(async () => expect((await api.as(token).get(`/api/v1/projects/${name}`)).status).toBe(200));
  const reader = await pageAs(api.as(token));
  await reader.goto(`/settings/projects/${name}`);
  await reader.getByRole('button', { name: 'Edit destinations', disabled: true }).waitFor();
  await reader.goto('/settings/certs');
  await shows(reader, 'You do not have access to this');
  await reader.close();

  await button(page, 'Revoke first').click();
  await send(page, 'Revoke');
  await shows(page, 'It has no tokens.');
  await button(page, 'Delete').click();
  await shows(page, 'Its role reader');
  await send(page, 'Delete', { [`Type ${name} to confirm`]: name });
  await eventually(async () => expect(await control.get('AppProject', name)).toBeUndefined());
});

it('shows a cluster’s owner and load, edits it and removes it', async ({ page, control, name }) => {
  const server = `https://127.0.0.1:1/${name}`;
  const metadata = { name, labels: { 'argocd.argoproj.io/secret-type': 'cluster' }, annotations: { note: MARKUP } };
  await control.create({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata,
    stringData: { name, server, config: '{"bearerToken":"kept"}' },
  });
  await page.goto('/settings/clusters');
  await page.getByRole('row', { name: /in-cluster.*app-controller-0/ }).waitFor();
  await isSound(page);
  await page.getByRole('link', { name }).click();
  await shows(page, `note=${MARKUP}`);
  await isSound(page);

  await button(page, 'Edit').click();
  await send(page, 'Save', { Pin: '3' });
  await eventually(async () => {
    const { data } = await control.get('Secret', name);
    expect([atob(data.shard), JSON.parse(atob(data.config)).bearerToken]).toEqual(['3', 'kept']);
  });
  await dialogCloses(page);
  await button(page, 'Remove').click();
  await send(page, 'Remove', { [`Type ${name} to confirm`]: name });
  await eventually(async () => expect(await control.get('Secret', name)).toBeUndefined());
});

it('trusts a host key, and reaches the other settings', async ({ page, name }) => {
  const host = `[${name}.example.com]:2222`;
  const key = Buffer.concat([Buffer.from('\0\0\0\vssh-ed25519\0\0\0 '), Buffer.alloc(32, 7)]).toString('base64');
  await page.goto(`/settings/certs?search=${name}`);
  await button(page, 'Add SSH host keys').click();
  await send(page, 'Add', { 'Lines of known_hosts': `${host} ssh-ed25519 ${key}\n` });
  await button(page, `Remove ssh-ed25519 of ${host}`).click();
  await send(page, 'Remove');
  await page.getByRole('cell', { name: host, exact: true }).waitFor({ state: 'detached' });

  for (const [path, text] of [
    ['', 'The keys that may sign commits'],
    ['/gpgkeys', 'Add a key'],
    ['/plugins', 'No plugins'],
    ['/accounts/admin', 'API tokens'],
    ['/appearance', 'Theme'],
  ]) {
    await page.goto(`/settings${path}`);
    await shows(page, text);
    await isSound(page);
  }
});
