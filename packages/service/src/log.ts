import { Failure } from '@windlass/model';
import { currentSpan, spanEndedBy } from '@windlass/tracing';
import { type DestinationStream, type Logger, pino } from 'pino';
import { z } from 'zod';

export const LogLevel = z
  .string()
  .toLowerCase()
  .transform((level) => (level === 'warning' ? 'warn' : level))
  .pipe(z.enum(['trace', 'debug', 'info', 'warn', 'error']))
  .default('info');
export type LogLevel = z.infer<typeof LogLevel>;

const URL_CREDENTIALS = /:\/\/[^\s/"\\]+@/g;

/** One line of JSON for each entry. A field may hold an error. Credentials in URLs never reach the output. */
export class Log {
  readonly #logger: Logger;

  constructor(service: string, level: LogLevel, destination?: DestinationStream) {
    const options = {
      level,
      base: { service },
      mixin: traceFields,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label: string) => ({ level: label }), log: describeErrors },
      serializers: { err: (described: unknown) => described },
      hooks: { streamWrite: (line: string) => line.replace(URL_CREDENTIALS, '://***@') },
    };
    this.#logger = pino(options, destination);
  }

  debug(fields: object, message: string): void {
    this.#logger.debug(fields, message);
  }

  info(fields: object, message: string): void {
    this.#logger.info(fields, message);
  }

  warn(fields: object, message: string): void {
    this.#logger.warn(fields, message);
  }

  error(fields: object, message: string): void {
    this.#logger.error(fields, message);
  }
}

/** The work that the entry belongs to. The entry's own fields win over these. */
function traceFields({ error }: { error?: unknown }): object {
  const span = spanEndedBy(error) ?? currentSpan();
  return span ? { app: span.app, trace_id: span.traceId, span_id: span.spanId } : {};
}

/** An error's other properties, and its cause, may hold whole requests or a program's output, so they are left out. */
function describeErrors(fields: object): Record<string, unknown> {
  const describe = (value: unknown): unknown => {
    if (value instanceof Failure) return `${value.reason}: ${value.message}`;
    return value instanceof Error ? (value.stack ?? value.message) : value;
  };
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, describe(value)]));
}
