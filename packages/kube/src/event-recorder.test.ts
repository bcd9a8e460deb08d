import { afterEach, expect, it, jest } from '@jest/globals';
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

afterEach(() => void jest.useRealTimers());

it.each([
  ['the work ends', (work) => (work.isBusy = false), 1000],
  ['30 s have passed', () => undefined, 30_000],
  ['the backlog is half full', (work) => work.record(2500), 1000],
])('gives way to other work until %s', async (_, change, ms) => {
  jest.useFakeTimers();
  const written = [];
  const client = { create: async (_, event) => written.push(event) };
  const work = {
    isBusy: true,
    record: (count) => Array.from({ length: count }, () => recorder.record(configMap('a'), details)),
  };
  const recorder = new EventRecorder(client, { component: 'test', onError() {}, isBusy: () => work.isBusy });
  work.record(1);
  await jest.advanceTimersByTimeAsync(5000);
  expect(written).toEqual([]);
  change(work);
  await jest.advanceTimersByTimeAsync(ms);
  expect(written).not.toEqual([]);
});
