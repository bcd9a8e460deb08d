import type { Row } from './row.ts';

const WORST_FIRST = ['Unknown', 'Degraded', 'Missing', 'Progressing', 'Suspended', 'Healthy'];

/** The API's `sort` keys, in the API's order, so that the first page stays in place when the rest arrives. */
const SORT_KEYS = new Map<string, (row: Row) => string | number>([
  ['name', () => 0],
  ['project', ({ project }) => project],
  ['health', ({ health }) => WORST_FIRST.indexOf(health)],
  ['sync', ({ sync }) => sync],
  ['synced', ({ syncedAt }) => syncedAt],
  ['created', ({ createdAt }) => createdAt],
]);

/** A key, with a leading `-` for descending. Anything else means by name. */
export function knownSort(sort: string | null): string {
  return sort && SORT_KEYS.has(sort.replace(/^-/, '')) ? sort : 'name';
}

export function sorted(rows: readonly Row[], sort: string): Row[] {
  const valueOf = SORT_KEYS.get(sort.replace(/^-/, '')) ?? ((): number => 0);
  const direction = sort.startsWith('-') ? -1 : 1;
  return rows.toSorted(
    (a, b) => direction * (compare(valueOf(a), valueOf(b)) || compare(a.name, b.name) || compare(a.key, b.key)),
  );
}

function compare(a: string | number, b: string | number): number {
  return Number(a > b) - Number(a < b);
}
