export { exportSpans } from './export-spans.ts';
export { type Origin, originIn, TRACE_HEADER_BYTES, traceHeaders } from './headers.ts';
export { annotate, currentSpan, recordSpan, spanEndedBy, traced, tracedFrom, untraced } from './spans.ts';
