import type { Row } from '../row.ts';
import { FACET_NAMES, facet, type FacetName } from './facets.ts';
import { matchesGlob } from './patterns.ts';

export interface Filter {
  search: string;
  showFavorites: boolean;
  chosen: Record<FacetName, string[]>;
}

/** Changes to the URL's parameters. An empty value removes one. */
export type Params = Record<string, string>;

export const NO_FILTER: Params = Object.fromEntries(
  [...FACET_NAMES, 'search', 'showFavorites'].map((name) => [name, '']),
);

export function filterIn(params: URLSearchParams): Filter {
  const valuesOf = (name: FacetName): string[] => {
    const values = params.get(name)?.split(',').filter(Boolean) ?? [];
    return facet(name).isEncoded ? values.map(decoded) : values;
  };
  return {
    search: params.get('search') ?? '',
    showFavorites: params.get('showFavorites') === 'true',
    chosen: Object.fromEntries(FACET_NAMES.map((name) => [name, valuesOf(name)])) as Filter['chosen'],
  };
}

/** A link written by hand may hold a bare percent sign. */
function decoded(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    return value;
  }
}

export function choosing(name: FacetName, values: readonly string[]): Params {
  return { [name]: (facet(name).isEncoded ? values.map(encodeURIComponent) : values).join(',') };
}

export function toggling({ chosen }: Filter, name: FacetName, value: string): Params {
  const others = chosen[name].filter((each) => each !== value);
  return choosing(name, others.length < chosen[name].length ? others : [...others, value]);
}

export function isFiltering({ search, showFavorites, chosen }: Filter): boolean {
  return search !== '' || showFavorites || Object.values(chosen).some((values) => values.length > 0);
}

/** With `except`, that facet is left out, which gives the rows that its choices are counted among. */
export function filtered(
  rows: readonly Row[],
  filter: Filter,
  favourites: readonly string[],
  except?: FacetName,
): Row[] {
  const words = filter.search.toLowerCase().split(/\s+/).filter(Boolean);
  const starred = new Set(favourites);
  const tests = FACET_NAMES.filter((name) => name !== except && filter.chosen[name].length > 0).map((name) =>
    testOf(name, filter.chosen[name]),
  );
  return rows.filter(
    (row) =>
      (!filter.showFavorites || starred.has(row.key)) &&
      words.every((word) => row.text.includes(word)) &&
      tests.every((test) => test(row)),
  );
}

function testOf(name: FacetName, chosen: readonly string[]): (row: Row) => boolean {
  const { valuesOf, testOf: own } = facet(name);
  return (
    own?.(chosen) ?? ((row) => valuesOf(row).some((value) => chosen.some((pattern) => matchesGlob(pattern, value))))
  );
}
