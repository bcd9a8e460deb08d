import { useMemo } from 'react';
import { useSearchParams } from 'react-router';
import type { Query } from '../api/index.ts';
import { useStore } from '../state/store.ts';
import { type Filter, filterIn, type Params } from './filters/filter.ts';
import { knownView, lastView, type View } from './preferences.ts';
import { knownSort } from './sorting.ts';

export interface FleetParams {
  filter: Filter;
  sort: string;
  view: View;
  /** As much of the filter and the order as the API can apply. */
  serverQuery: Query;
  change: (changes: Params) => void;
}

/** What the URL says to show. */
export function useFleetParams(): FleetParams {
  const [params, setParams] = useSearchParams();
  const remembered = useStore(lastView);
  const filter = useMemo(() => filterIn(params), [params]);
  const sort = knownSort(params.get('sort'));
  const { proj, health, sync } = filter.chosen;
  return {
    filter,
    sort,
    view: knownView(params.get('view')) ?? remembered,
    serverQuery: { sort, projects: proj, health, sync, search: filter.search || undefined },
    change(changes) {
      const view = knownView(changes.view);
      if (view) lastView.set(view);
      const merged = Object.entries({ ...Object.fromEntries(params), ...changes });
      setParams(
        merged.filter(([, value]) => value !== ''),
        { replace: true },
      );
    },
  };
}
