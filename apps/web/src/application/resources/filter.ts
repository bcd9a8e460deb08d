import type { Resource } from './resource.ts';

const FACETS = {
  name: ({ name }) => name,
  kind: ({ kind }) => kind,
  namespace: ({ namespace }) => namespace,
  health: ({ health }) => health?.status,
  sync: ({ managed }) => managed?.status,
} satisfies Record<string, (resource: Resource) => string | undefined>;

export type Facet = keyof typeof FACETS;

/** A resource passes if it has one of the values of each facet that has any. */
export type Filter = Record<Facet, string[]>;

const NAMES = Object.keys(FACETS) as Facet[];

/** Reads the URL's form, `kind:Pod,health:Degraded`. */
export function parseFilter(text: string): Filter {
  const terms = text.split(',');
  const valuesOf = (facet: Facet): string[] =>
    terms.filter((term) => term.startsWith(`${facet}:`)).map((term) => term.slice(facet.length + 1));
  return Object.fromEntries(NAMES.map((facet) => [facet, valuesOf(facet).filter(Boolean)])) as Filter;
}

export function formatFilter(filter: Filter): string {
  return NAMES.flatMap((facet) => filter[facet].map((value) => `${facet}:${value}`)).join(',');
}

export function passes(filter: Filter, resource: Resource): boolean {
  const fits = (facet: Facet, value: string): boolean =>
    facet === 'name' ? holdsInOrder(resource.name, value.split('*')) : FACETS[facet](resource) === value;
  return NAMES.every((facet) => filter[facet].length === 0 || filter[facet].some((value) => fits(facet, value)));
}

/** How many resources have each value of a facet. */
export function tally(resources: readonly Resource[], facet: Facet): Map<string, number> {
  const counts = new Map<string, number>();
  for (const resource of resources) {
    const value = FACETS[facet](resource);
    if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return counts;
}

function holdsInOrder(name: string, parts: readonly string[]): boolean {
  let rest = name.toLowerCase();
  return parts.every((part) => {
    const at = rest.indexOf(part.toLowerCase());
    rest = rest.slice(at + part.length);
    return at >= 0;
  });
}
