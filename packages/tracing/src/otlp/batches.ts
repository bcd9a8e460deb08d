import { SpanKind, SpanStatusCode, TraceFlags } from '@opentelemetry/api';
import { ExportResultCode, hrTime, hrTimeDuration } from '@opentelemetry/core';
import { ProtobufTraceSerializer } from '@opentelemetry/otlp-transformer';
import { type Resource, resourceFromAttributes } from '@opentelemetry/resources';
import { BatchSpanProcessor, type ReadableSpan, type SpanExporter } from '@opentelemetry/sdk-trace';
import { messageOf } from '@windlass/model';
import { type Span, untraced } from '../spans.ts';
import { type Collector, sendToCollector } from './collector-call.ts';

export interface ExportSettings extends Collector {
  /** What describes this process, such as `service.name`. */
  attributes: Record<string, string>;
  /** Called with the cause when exports start to fail, and without when they work again. */
  onAvailability: (problem: string | undefined) => void;
}

const KINDS = { server: SpanKind.SERVER, client: SpanKind.CLIENT, consumer: SpanKind.CONSUMER };
const SCOPE = { name: 'windlass' };

/** Spans on their way to a collector. One that is slow or down loses spans, and holds up no work. */
export class Batches {
  readonly #processor: BatchSpanProcessor;
  readonly #resource: Resource;
  #isFailing = false;

  constructor(private readonly settings: ExportSettings) {
    const exporter: SpanExporter = {
      // The SDK gets no failure: it would only drop the batch, as we do, and stop a flush half-way.
      export: (spans, done) => void this.#send(spans).then(() => done({ code: ExportResultCode.SUCCESS })),
      shutdown: () => Promise.resolve(),
    };
    this.#processor = new BatchSpanProcessor({ exporter, scheduledDelayMillis: 1000, maxQueueSize: 8192 });
    this.#resource = resourceFromAttributes(settings.attributes);
  }

  add(span: Span): void {
    untraced(() => this.#processor.onEnd(readableOf(span, this.#resource)));
  }

  close(): Promise<void> {
    return this.#processor.shutdown();
  }

  async #send(spans: ReadableSpan[]): Promise<void> {
    let problem: string | undefined;
    try {
      await sendToCollector(this.settings, ProtobufTraceSerializer.serializeRequest(spans) ?? Buffer.of());
    } catch (error) {
      problem = messageOf(error) || 'no connection';
    }
    if (this.#isFailing !== !!problem) this.settings.onAvailability(problem);
    this.#isFailing = !!problem;
  }
}

function readableOf(span: Span, resource: Resource): ReadableSpan {
  const { name, kind, app, attributes, failure, traceId, spanId, parentId } = span;
  const [startTime, endTime] = [hrTime(span.startedAt), hrTime(span.endedAt)];
  const context = { traceId, spanId, traceFlags: TraceFlags.SAMPLED };
  return {
    name,
    kind: kind ? KINDS[kind] : SpanKind.INTERNAL,
    spanContext: () => context,
    parentSpanContext: parentId ? { ...context, spanId: parentId } : undefined,
    startTime,
    endTime,
    duration: hrTimeDuration(startTime, endTime),
    ended: true,
    status: failure ? { code: SpanStatusCode.ERROR, message: failure } : { code: SpanStatusCode.UNSET },
    attributes: { ...attributes, ...(app && { 'windlass.app': app }) },
    resource,
    instrumentationScope: SCOPE,
    links: [],
    events: [],
    droppedAttributesCount: 0,
    droppedEventsCount: 0,
    droppedLinksCount: 0,
  };
}
