import type { Row } from '../row.ts';
import { matchesGlob, selectorOf } from './patterns.ts';

export interface Facet {
  label: string;
  /** The choices under which a row is counted. */
  valuesOf: (row: Row) => string[];
  /** By default a row passes if one of its values matches one of the chosen globs. */
  testOf?: (chosen: readonly string[]) => (row: Row) => boolean;
  /** Whether each value is percent-encoded once more in the URL. */
  isEncoded?: boolean;
}

/** How Argo CD's links name a cluster. */
const NAME_AND_URL = /^(.*) \((http.*)\)$/;

function pairsFacet(label: string, field: 'labels' | 'annotations'): Facet {
  return {
    label,
    isEncoded: true,
    valuesOf: (row) => Object.entries(row[field]).map(([key, value]) => `${key}=${value}`),
    testOf(chosen) {
      const matches = selectorOf(chosen);
      return (row) => matches(row[field]);
    },
  };
}

/** By the name of their URL parameter, which is Argo CD's. */
export const FACETS = {
  health: { label: 'Health', valuesOf: ({ health }) => [health] },
  sync: { label: 'Sync', valuesOf: ({ sync }) => [sync] },
  proj: { label: 'Project', valuesOf: ({ project }) => [project] },
  cluster: {
    label: 'Cluster',
    isEncoded: true,
    valuesOf: ({ cluster }) => [cluster],
    testOf(chosen) {
      const patterns = chosen.flatMap((text) => NAME_AND_URL.exec(text)?.slice(1) ?? [text]);
      return ({ cluster, server }) => patterns.some((pattern) => matchesGlob(pattern, cluster) || pattern === server);
    },
  },
  namespace: { label: 'Namespace', valuesOf: ({ targetNamespace }) => [targetNamespace] },
  labels: pairsFacet('Label', 'labels'),
  annotations: pairsFacet('Annotation', 'annotations'),
  repo: { label: 'Repository', isEncoded: true, valuesOf: ({ repos }) => repos },
  targetRevision: { label: 'Revision', isEncoded: true, valuesOf: ({ targetRevisions }) => targetRevisions },
  operation: { label: 'Operation', valuesOf: ({ operation }) => [operation] },
  autoSync: { label: 'Auto-sync', valuesOf: ({ isAutomated }) => [isAutomated ? 'Enabled' : 'Disabled'] },
} satisfies Record<string, Facet>;

export type FacetName = keyof typeof FACETS;

export const FACET_NAMES = Object.keys(FACETS) as FacetName[];

export function facet(name: FacetName): Facet {
  return FACETS[name];
}

export function countsOf(name: FacetName, rows: readonly Row[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const row of rows) {
    for (const value of facet(name).valuesOf(row)) if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return counts;
}
