import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { ApplicationStore, DeliveryRecords } from '@windlass/applications';
import { RESOURCES } from '@windlass/kube';
import { RECORD_LABEL, timestamp } from '@windlass/model';
import { startApiServer } from '@windlass/settings/testing';
import { RecordSweeper } from './record-sweeper.ts';

const stopping = new AbortController();
let cluster;

beforeAll(async () => void (cluster = await startApiServer()));
afterAll(() => {
  stopping.abort();
  return cluster?.stop();
});

it('removes what has run out or lost its application, and nothing that has taken its place', async () => {
  const { client } = cluster;
  const [namespace, errors, since] = [await cluster.newNamespace(), [], timestamp(0)];
  const options = { namespace, otherNamespaces: [], signal: stopping.signal, onError: (error) => errors.push(error) };
  const hold = (server, ms) => ({ server, owner: 'ann', reason: 'why', since, until: timestamp(Date.now() + ms) });
  const version = { sources: [], revisions: [] };
  const pin = (id) => ({
    id,
    application: id,
    appNamespace: namespace,
    historyId: 0,
    to: version,
    from: version,
    since,
  });
  await client.create(RESOURCES.secret, { metadata: { namespace, name: 'torn', labels: { [RECORD_LABEL]: 'hold' } } });
  const [store, records] = await Promise.all([
    ApplicationStore.open(client, options),
    DeliveryRecords.open(client, options),
  ]);
  expect(errors.map(String)).toEqual([expect.stringContaining('Secret torn is not a valid hold or pin')]);

  await store.create({ metadata: { namespace, name: 'kept' }, spec: { project: 'default', destination: {} } });
  for (const server of ['over', 'renewed']) await records.placeHold(hold(server, -1000));
  const outdated = await records.readHold({ server: 'renewed' });
  await records.placeHold(hold('renewed', 3_600_000));
  await records.remove(outdated);
  for (const name of ['kept', 'gone']) await records.placePin(pin(name));
  expect(await records.offerPin({ ...pin('kept'), id: 'another' })).toMatchObject({ id: 'kept' });

  const sweeper = new RecordSweeper(records, store, undefined);
  await sweeper.sweep();
  expect(records.pins()).toHaveLength(2);
  await sweeper.sweep();
  const stored = await DeliveryRecords.open(client, options);
  expect([stored.holds.all, stored.pins()]).toMatchObject([[{ server: 'renewed' }], [{ id: 'kept' }]]);
});
