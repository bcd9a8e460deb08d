import { afterEach, beforeEach, expect, it } from '@jest/globals';
import { eventually } from '@windlass/sandbox/testing';
import { exportSpans, recordSpan, traced } from './index.ts';
import { startCollector } from './testing/collector.ts';

let collector, problems;
beforeEach(async () => ([collector, problems] = [await startCollector(), []]));
afterEach(() => collector.stop());

const start = (settings = {}) =>
  exportSpans({
    address: collector.address,
    insecure: true,
    headers: { 'X-Tenant': 'blue' },
    attributes: { 'service.name': 'example' },
    onAvailability: (problem) => problems.push(problem),
    ...settings,
  });
const work = (name) => traced({ name }, async () => undefined);

it('sends what is left when it stops, and of an error not its message', async () => {
  const stop = await start();
  await traced({ name: 'outer', app: 'argocd/shop' }, async () => {
    recordSpan({ name: 'inner', attributes: { status: 200 } }, 2);
    throw new Error('canary');
  }).catch(() => undefined);
  await stop();

  const [inner, outer] = collector.spans;
  expect(outer).toMatchObject({
    name: 'outer',
    parentId: undefined,
    failure: 'Error',
    resource: { 'service.name': 'example' },
  });
  expect(inner).toMatchObject({
    traceId: outer.traceId,
    parentId: outer.spanId,
    attributes: { status: 200, 'windlass.app': 'argocd/shop' },
  });
  expect(inner.endedAt - inner.startedAt).toBeGreaterThan(1999);
  const [{ headers, body }] = collector.requests;
  expect(headers['x-tenant']).toBe('blue');
  expect(body.includes('canary')).toBe(false);
});

it('says when a collector starts to refuse spans, and when it takes them again', async () => {
  const stop = await start();
  collector.status = 16;
  await work('lost');
  await eventually(() => expect(problems).toHaveLength(1));
  collector.status = 0;
  await work('kept');
  await stop();
  expect(problems).toEqual(['the collector answered with the gRPC status 16', undefined]);
  expect(collector.spans.map(({ name }) => name)).toEqual(['kept']);
});

it('sends nothing in the clear unless it is told to', async () => {
  const stop = await start({ insecure: false });
  await work('secret');
  await stop();
  expect([problems, collector.requests]).toEqual([[expect.any(String)], []]);
});
