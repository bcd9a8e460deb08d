type Labels = Record<string, string>;

interface Metric {
  remove(labels: Labels): void;
}

type Entry = [metric: Metric, labels: Labels];

interface Limits {
  owners?: number;
  perOwner?: number;
}

/**
 * Knows whose each series is, so that it can go with its application, cluster or repository. Beyond a limit, what was
 * used longest ago goes too. Should that come back, Prometheus sees a counter that was reset, as after a restart.
 */
export class Series {
  readonly #owners = new Map<string, Map<string, Entry>>();
  readonly #numbers = new Map<Metric, number>();
  readonly #limits: Required<Limits>;

  constructor({ owners = Infinity, perOwner = 200 }: Limits = {}) {
    this.#limits = { owners, perOwner };
  }

  /** Notes that a series is about to be written, and returns its labels. */
  of(owner: string, metric: Metric, labels: Labels): Labels {
    const series = this.#owners.get(owner) ?? new Map<string, Entry>();
    const number = this.#numbers.get(metric) ?? this.#numbers.size;
    this.#numbers.set(metric, number);
    const key = [number, ...Object.values(labels)].join('\n');
    // The labels that prom-client holds are those of the first write, so keeping those costs no second copy.
    const surplus = touch<Entry>(series, key, series.get(key) ?? [metric, labels], this.#limits.perOwner);
    surplus?.[0].remove(surplus[1]);
    removeAll(touch(this.#owners, owner, series, this.#limits.owners));
    return labels;
  }

  forget(owner: string): void {
    removeAll(this.#owners.get(owner));
    this.#owners.delete(owner);
  }
}

/** Makes an entry the newest, and takes out the oldest if there are too many. */
function touch<Value>(map: Map<string, Value>, key: string, value: Value, limit: number): Value | undefined {
  map.delete(key);
  map.set(key, value);
  const [oldest] = map.size > limit ? map : [];
  if (oldest) map.delete(oldest[0]);
  return oldest?.[1];
}

function removeAll(series: Map<string, Entry> | undefined): void {
  for (const [metric, labels] of series?.values() ?? []) metric.remove(labels);
}
