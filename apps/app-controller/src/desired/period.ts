import type { Settings } from '@windlass/settings';

const FALLBACK_MS = 120_000;
const PERIODS_OF_REST = 15;
const LONG_REST_MS = 1_800_000;

/** The time until the next periodic look; Infinity where `timeout.reconciliation` switches those off. */
export function nextPeriodMs(settings: Settings): number {
  try {
    const { periodMs, jitterMs } = settings.reconciliation;
    return periodMs > 0 ? periodMs + Math.random() * jitterMs : Infinity;
  } catch {
    // Applications report the malformed setting. Timers go on meanwhile.
    return FALLBACK_MS;
  }
}

/** The same for an application at rest, which any change of its repositories or objects wakes. */
export function nextRestMs(settings: Settings): number {
  const periodMs = nextPeriodMs(settings);
  return Math.max(periodMs, Math.min(PERIODS_OF_REST * periodMs, LONG_REST_MS * (1 + Math.random() / 2)));
}

const periods = new WeakMap<Settings, string>();

/** Changes when the periods do. */
export function periodsOf(settings: Settings): string {
  const text =
    periods.get(settings) ?? JSON.stringify(Object.entries(settings.raw).filter(([key]) => key.startsWith('timeout.')));
  periods.set(settings, text);
  return text;
}
