import { exportSpans } from '@windlass/tracing';
import { z } from 'zod';
import type { Log } from './log.ts';
import { param } from './params.ts';
import type { Runtime } from './runtime.ts';

/** A list such as `a=1,b=2`. The error never quotes an item, which may hold a token. */
const pairs = (item: RegExp, form: string): z.ZodType<Record<string, string>> =>
  param
    .list()
    .refine((items) => items.every((each) => item.test(each)), `expected ${form}, separated by commas`)
    .transform((items) => Object.fromEntries(items.map((each) => item.exec(each)?.slice(1) as [string, string])));

export const OtlpKeys = z.object({
  'otlp.address': z
    .string()
    .regex(/^([\w.-]+|\[[\da-f:]+\]):\d+$/i, 'expected host:port')
    .optional(),
  'otlp.insecure': param.boolean(true),
  'otlp.headers': pairs(/^([\w.-]+)=([ -~]*)$/, 'name=value'),
  'otlp.attrs': pairs(/^([^:]+):(.*)$/, 'name:value'),
});

/** If a collector is configured, resolves to the function that sends it the last spans. */
export async function startSpanExport(
  service: string,
  runtime: Runtime,
  log: Log,
): Promise<(() => Promise<void>) | undefined> {
  const keys = runtime.params(OtlpKeys);
  const address = keys['otlp.address'];
  if (!address) return undefined;
  return exportSpans({
    address,
    insecure: keys['otlp.insecure'],
    headers: keys['otlp.headers'],
    attributes: {
      'service.name': `windlass-${service}`,
      'service.instance.id': runtime.replica,
      ...keys['otlp.attrs'],
    },
    onAvailability: (error) => {
      if (error) log.warn({ address, error }, 'dropping spans');
      else log.info({ address }, 'exporting spans again');
    },
  });
}
