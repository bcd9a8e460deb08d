import { createStore, type Store } from './store.ts';

/** A choice that this browser remembers, in all its tabs. `accept` returns undefined for a stored value that is no good. */
export function definePreference<Value>(
  name: string,
  fallback: Value,
  accept: (stored: unknown) => Value | undefined,
): Store<Value> {
  const key = `windlass.${name}`;
  const read = (): Value => {
    try {
      return accept(JSON.parse(localStorage.getItem(key) ?? 'null')) ?? fallback;
    } catch {
      return fallback;
    }
  };
  const store = createStore(read());
  addEventListener('storage', (event) => {
    if (event.key === key) store.set(read());
  });
  return {
    ...store,
    set(value) {
      store.set(value);
      localStorage.setItem(key, JSON.stringify(value));
    },
  };
}
