// Work always has a trace, which logs and bus messages name. Spans leave the process only if somebody listens.
import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import { Failure } from '@windlass/model';
import type { Origin } from './headers.ts';

/** Only names and codes belong here: never a message, a body or a URL, any of which may hold a secret. */
export interface SpanDetails {
  name: string;
  kind?: 'server' | 'client' | 'consumer';
  /** `namespace/name` of the Application that the work is for. Spans inherit it, also across the bus. */
  app?: string;
  attributes?: Record<string, string | number>;
  /** The reason of the failure, if it failed. */
  failure?: string;
}

export interface Span extends SpanDetails, Origin {
  readonly parentId?: string;
  /** On the clock of `performance.now()`. */
  readonly startedAt: number;
  endedAt?: number;
}

const storage = new AsyncLocalStorage<Span | undefined>();
const escapedErrors = new WeakMap<object, Span>();
let onEnd: ((span: Span) => void) | undefined;

export function listenToSpans(listener: typeof onEnd): void {
  onEnd = listener;
}

export function isRecording(): boolean {
  return onEnd !== undefined;
}

/** A timer or a connection keeps the span that opened it, and is no part of that work once it has ended. */
export function currentSpan(): Span | undefined {
  const span = storage.getStore();
  return span?.endedAt === undefined ? span : undefined;
}

/** For whoever handles an error that has escaped from `tracedFrom`, and is therefore outside its span. */
export function spanEndedBy(error: unknown): Span | undefined {
  return error instanceof Error ? escapedErrors.get(error) : undefined;
}

/** Runs a step of the current work, or a new trace if there is none. */
export function traced<T>(details: SpanDetails, work: () => Promise<T>): Promise<T> {
  return run(open(currentSpan(), details), work, false);
}

/** Runs work that arrives from elsewhere: in the trace of `origin` or in a new one, never in that of the caller. */
export function tracedFrom<T>(origin: Origin | undefined, details: SpanDetails, work: () => Promise<T>): Promise<T> {
  return run(open(origin, details), work, true);
}

/** Starts something that serves many, such as a watch, outside the work that happened to need it first. */
export function untraced<T>(start: () => T): T {
  return storage.run(undefined, start);
}

/** Adds to the current span what has become known since its start. */
export function annotate(details: Partial<Pick<SpanDetails, 'name' | 'app' | 'failure'>>): void {
  const span = currentSpan();
  if (span) Object.assign(span, details);
}

/** Adds a step to the current work that has just ended, and took this long. */
export function recordSpan(details: SpanDetails, seconds: number): void {
  const parent = onEnd && currentSpan();
  if (parent) close(open(parent, details, performance.now() - seconds * 1000));
}

function open(parent: Origin | undefined, details: SpanDetails, startedAt = performance.now()): Span {
  const { name, kind, app = parent?.app, attributes, failure } = details;
  const traceId = parent?.traceId ?? randomHex();
  const [spanId, parentId] = [randomHex().slice(16), parent?.spanId];
  return { name, kind, app, attributes, failure, traceId, spanId, parentId, startedAt, endedAt: undefined };
}

async function run<T>(span: Span, work: () => Promise<T>, isOutermost: boolean): Promise<T> {
  try {
    return await storage.run(span, work);
  } catch (error) {
    span.failure = error instanceof Failure ? error.reason : 'Error';
    if (isOutermost && error instanceof Error) escapedErrors.set(error, span);
    throw error;
  } finally {
    close(span);
  }
}

function close(span: Span): void {
  span.endedAt = performance.now();
  onEnd?.(span);
}

/** 32 digits. Node draws the entropy for UUIDs in bulk, which makes them far cheaper than `randomBytes`. */
function randomHex(): string {
  return randomUUID().replaceAll('-', '');
}
