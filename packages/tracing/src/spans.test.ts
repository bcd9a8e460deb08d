import { describe, expect, it } from '@jest/globals';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { annotate, currentSpan, originIn, spanEndedBy, traced, tracedFrom, traceHeaders, untraced } from './index.ts';

const [TRACE, SPAN] = ['4bf92f3577b34da6a3ce929d0e0e4736', '00f067aa0ba902b7'];
const later = () => nextTurn().then(currentSpan);

describe('a trace', () => {
  it('passes to the steps of its work, with the application', async () => {
    await traced({ name: 'outer' }, async () => {
      annotate({ app: 'argocd/shop' });
      const { traceId, spanId } = currentSpan();
      expect(await traced({ name: 'inner' }, later)).toMatchObject({ traceId, parentId: spanId, app: 'argocd/shop' });
    });
  });

  it('is kept apart from work that runs beside it', async () => {
    const spans = await Promise.all(['a', 'b'].map((name) => traced({ name }, later)));
    expect(spans.map(({ name }) => name)).toEqual(['a', 'b']);
    expect(spans[0].traceId).not.toBe(spans[1].traceId);
  });

  it('does not pass to work that outlives it, serves many or comes from elsewhere', async () => {
    const { outliving } = await traced({ name: 'short' }, async () => ({ outliving: later() }));
    expect(await outliving).toBeUndefined();
    await traced({ name: 'long', app: 'argocd/shop' }, async () => {
      expect(await untraced(later)).toBeUndefined();
      expect(await tracedFrom(undefined, { name: 'other' }, later)).toMatchObject({
        parentId: undefined,
        app: undefined,
      });
    });
  });

  it('is known to whoever catches its error', async () => {
    const origin = { traceId: TRACE, spanId: SPAN };
    const error = await tracedFrom(origin, { name: 'work' }, () => Promise.reject(new Error())).catch((each) => each);
    expect(spanEndedBy(error)).toMatchObject({ traceId: TRACE, failure: 'Error' });
  });
});

describe('the headers of a trace', () => {
  it.each([
    ['argocd/shop.v2', 'argocd/shop.v2'],
    ['argocd/a\r\nb: c', undefined],
    [`argocd/${'a'.repeat(254)}`, undefined],
  ])('carry only the name of an application: %j', (app, carried) =>
    traced({ name: 'work', app }, async () => {
      const { traceparent, baggage } = Object.fromEntries(traceHeaders());
      const { traceId, spanId } = currentSpan();
      expect(originIn(traceparent, baggage)).toEqual({ traceId, spanId, app: carried });
    }),
  );

  it.each([
    [`00-${TRACE}-${SPAN}-01`, true],
    [`01-${TRACE}-${SPAN}-00-more`, true],
    [`00-${TRACE}-${SPAN}-01-more`, false],
    [`ff-${TRACE}-${SPAN}-01`, false],
    [`00-${TRACE.toUpperCase()}-${SPAN}-01`, false],
    [`00-${'0'.repeat(32)}-${SPAN}-01`, false],
    [`00-${TRACE}-${'0'.repeat(16)}-01`, false],
    [`00-${TRACE}-${SPAN}`, false],
    [undefined, false],
  ])('are read as W3C says: %s', (traceparent, isValid) => {
    expect(originIn(traceparent)).toEqual(isValid ? { traceId: TRACE, spanId: SPAN } : undefined);
  });
});
