import { definePreference } from '../state/preference.ts';

const VIEWS = ['tiles', 'list', 'summary'] as const;
export type View = (typeof VIEWS)[number];

export function knownView(name: unknown): View | undefined {
  return VIEWS.find((view) => view === name);
}

export const lastView = definePreference<View>('fleet.view', 'tiles', knownView);

/** The keys of the starred applications. */
export const favourites = definePreference<string[]>('fleet.favourites', [], (stored) =>
  Array.isArray(stored) ? stored.map(String) : undefined,
);

export function toggleFavourite(key: string): void {
  const starred = favourites.get();
  favourites.set(starred.includes(key) ? starred.filter((each) => each !== key) : [...starred, key]);
}
