import type { ExportSettings } from './otlp/batches.ts';
import { listenToSpans } from './spans.ts';

/** Sends every span to a collector from now on. Resolves to the function that sends what is left, and stops. */
export async function exportSpans(settings: ExportSettings): Promise<() => Promise<void>> {
  // Loaded only here, so that a service without a collector pays nothing for OpenTelemetry.
  const { Batches } = await import('./otlp/batches.ts');
  const batches = new Batches(settings);
  listenToSpans((span) => batches.add(span));
  return () => {
    listenToSpans(undefined);
    return batches.close();
  };
}
