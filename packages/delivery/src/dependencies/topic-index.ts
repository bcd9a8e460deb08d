/** Keys by topic. Each key has one list of topics at a time. */
export class TopicIndex {
  readonly #keys = new Map<string, Set<string>>();
  readonly #topics = new Map<string, readonly string[]>();

  get isEmpty(): boolean {
    return this.#topics.size === 0;
  }

  set(key: string, topics: readonly string[]): void {
    for (const topic of this.#topics.get(key) ?? []) {
      const keys = this.#keys.get(topic);
      if (keys?.delete(key) && keys.size === 0) this.#keys.delete(topic);
    }
    for (const topic of topics) this.#keys.set(topic, (this.#keys.get(topic) ?? new Set<string>()).add(key));
    if (topics.length > 0) this.#topics.set(key, topics);
    else this.#topics.delete(key);
  }

  at(topics: readonly string[]): string[] {
    return [...new Set(topics.flatMap((topic) => [...(this.#keys.get(topic) ?? [])]))];
  }
}
