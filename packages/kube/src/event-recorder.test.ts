import { expect, it } from '@jest/globals';
import { EventRecorder } from './event-recorder.ts';
import { configMap, fakeApi, inTurn, json, refusal } from './testing/fake-api.ts';

const details = { reason: 'Tested', type: 'Normal', message: 'hello' };

it('reports an Event that is refused, and writes the rest', async () => {
  const { client, requests } = await fakeApi(inTurn(refusal(403, 'Forbidden'), json(configMap('a'))));
  const errors = [];
  const recorder = new EventRecorder(client, { component: 'test', onError: (error) => errors.push(error.message) });
  for (let i = 0; i < 5; i++) recorder.record(configMap('a'), details);
  await recorder.flush();
  expect([requests.length, errors]).toEqual([5, ['Forbidden']]);
});

it('drops what exceeds its backlog, and says so once', async () => {
  const [written, errors] = [[], []];
  const client = { create: async (_, event) => written.push(event) };
  const recorder = new EventRecorder(client, { component: 'test', onError: (error) => errors.push(error.message) });
  for (let i = 0; i < 6000; i++) recorder.record(configMap('a'), details);
  await recorder.flush();
  expect([written.length, errors]).toEqual([5000, [expect.stringContaining('more than 5000')]]);
});
