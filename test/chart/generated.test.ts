// The chart's copies of what the code defines. `npm run generate` writes them again.
import { describe, expect, it } from '@jest/globals';
import { readFile, writeFile } from 'node:fs/promises';
import { natsPermissions, SERVICE_NAMES } from '@windlass/bus';
import { toYaml } from '@windlass/manifest';
import { customResourceDefinitions } from '@windlass/model';
import { CATALOG } from '@windlass/notification-rules';
import { STOCK_CONFIG_MAPS } from '../../apps/cli/src/up/installation/stock.ts';
import { VALUES_SCHEMA } from './values-schema.ts';

const HEADER = '# Written by `npm run generate`. Do not edit.\n';

const GENERATED = {
  ...Object.fromEntries(customResourceDefinitions().map((crd) => [`crds/${crd.metadata.name}.yaml`, crd])),
  'generated/nats-permissions.yaml': Object.fromEntries(
    SERVICE_NAMES.map(natsPermissions).map(({ user, permissions }) => [user, permissions]),
  ),
  'generated/nats-plugin-permissions.yaml': natsPermissions({ plugin: 'PLUGIN' }).permissions,
  'generated/notifications-catalog.yaml': CATALOG,
  'generated/nats-outside-permissions.yaml': natsPermissions({ outside: 'NAME' }).permissions,
  'generated/stock.yaml': STOCK_CONFIG_MAPS,
  'values.schema.json': VALUES_SCHEMA,
};

describe('the generated files of the chart', () => {
  it.each(Object.keys(GENERATED))('%s is current: if not, run `npm run generate`', async (name) => {
    const file = new URL(`../../deploy/chart/${name}`, import.meta.url);
    const text = name.endsWith('.json')
      ? `${JSON.stringify(GENERATED[name], undefined, 2)}\n`
      : HEADER + toYaml(GENERATED[name]);
    if (process.env.UPDATE_GENERATED) await writeFile(file, text);
    expect(await readFile(file, 'utf8')).toBe(text);
  });
});
