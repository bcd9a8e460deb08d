// A trace between processes: W3C's `traceparent`, and the application in W3C's `baggage`.
import { currentSpan, isRecording } from './spans.ts';

/** The span that some work follows from. */
export interface Origin {
  readonly traceId: string;
  readonly spanId: string;
  app?: string;
}

/** The headers of a trace never take more room in a message than this. */
export const TRACE_HEADER_BYTES = 512;

/** Later versions may add fields. */
const TRACEPARENT = /^(?!ff|00.{53}.)[\da-f]{2}-(?!0{32})([\da-f]{32})-(?!0{16})([\da-f]{16})-[\da-f]{2}(?:-|$)/;
const APP_BAGGAGE = /^windlass\.app=([a-z\d-]{1,63}\/[a-z\d.-]{1,253})$/;

/** What tells another service of the current work, if there is any. */
export function traceHeaders(): [name: string, value: string][] {
  const span = currentSpan();
  if (!span) return [];
  const traceparent = `00-${span.traceId}-${span.spanId}-${isRecording() ? '01' : '00'}`;
  const baggage = `windlass.app=${span.app ?? ''}`;
  return Object.entries(APP_BAGGAGE.test(baggage) ? { traceparent, baggage } : { traceparent });
}

/** A header that is malformed counts as absent. Pass the baggage only if another service sent it. */
export function originIn(traceparent: unknown, baggage = ''): Origin | undefined {
  const [, traceId, spanId] = (typeof traceparent === 'string' && TRACEPARENT.exec(traceparent)) || [];
  return traceId && spanId ? { traceId, spanId, app: APP_BAGGAGE.exec(baggage)?.[1] } : undefined;
}
