/** The Kubernetes labels that an operator wants in a metric, under names that Prometheus allows. */
export class ChosenLabels {
  /** Of keys that differ only in punctuation, the last counts. */
  readonly #keys: Map<string, string>;

  constructor(keys: readonly string[]) {
    this.#keys = new Map(keys.map((key) => [`label_${key.replace(/\W/g, '_')}`, key]));
  }

  get names(): string[] {
    return [...this.#keys.keys()];
  }

  of(labels: Record<string, string> = {}): Record<string, string> {
    const values = new Map(Object.entries(labels));
    return Object.fromEntries([...this.#keys].map(([name, key]) => [name, values.get(key) ?? '']));
  }
}
