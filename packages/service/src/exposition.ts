import { setImmediate } from 'node:timers/promises';
import { Registry, type Counter } from 'prom-client';

const SERIES_AT_ONCE = 500;
const HEADING = /^# HELP .*\n# TYPE .*\n/;

/**
 * The text of `registry.metrics()`, in pieces, with a turn for other work after each. For 10,000 applications it is
 * some 20 MB, which as one string would stall the service for seconds.
 */
export async function* expositionOf(registry: Registry): AsyncGenerator<string> {
  for (const metric of registry.getMetricsAsArray() as unknown as Counter[]) {
    const { values, ...about } = await metric.get();
    for (let at = 0; at === 0 || at < values.length; at += SERIES_AT_ONCE) {
      const text = await textOf({ ...about, values: values.slice(at, at + SERIES_AT_ONCE) });
      yield at === 0 ? text : text.replace(HEADING, '');
      await setImmediate();
    }
  }
}

function textOf(reading: Awaited<ReturnType<Counter['get']>>): Promise<string> {
  const registry = new Registry();
  registry.registerMetric({ name: reading.name, get: () => reading } as unknown as Counter);
  return registry.metrics();
}
