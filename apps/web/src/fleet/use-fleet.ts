import type { Application } from '@windlass/model';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { ApiError, type Loadable, type Query, useApi } from '../api/index.ts';
import { useTabVisible } from '../api/use-stream.ts';
import { useStore } from '../state/store.ts';
import { fleet, followFleet } from './feed.ts';
import { type ClusterName, type Row, rowOf } from './row.ts';

const CLUSTERS_FRESH_MS = 300_000;

/** Every application that the user may see, live. */
export function useFleet(firstPage: Query): Loadable<{ rows: Row[]; isWhole: boolean }> {
  const current = useStore(fleet);
  const [attempt, setAttempt] = useState(0);
  const [error, setError] = useState<ApiError>();
  const isVisible = useTabVisible();
  const follow = useEffectEvent((signal: AbortSignal) => followFleet(firstPage, signal));
  useEffect(() => {
    if (!isVisible) return;
    const ending = new AbortController();
    follow(ending.signal).catch((thrown: unknown) => setError(ApiError.from(thrown)));
    return () => ending.abort();
  }, [attempt, isVisible]);

  const toRow = useRowMaker();
  const data = useMemo(
    () => current && { rows: current.applications.map(toRow), isWhole: current.isWhole },
    [current, toRow],
  );
  const reload = (): void => {
    setError(undefined);
    setAttempt(attempt + 1);
  };
  return { data, error, reload };
}

/** An application that has not changed keeps its row, so neither it nor its tile is worked out again. */
function useRowMaker(): (application: Application) => Row {
  const { data } = useApi<{ items?: ClusterName[] }>('/api/v1/clusters', {
    query: { fields: 'items.name,items.server' },
    freshMs: CLUSTERS_FRESH_MS,
  });
  return useMemo(() => {
    const rows = new WeakMap<Application, Row>();
    return (application) => {
      const row = rows.get(application) ?? rowOf(application, data?.items ?? []);
      rows.set(application, row);
      return row;
    };
  }, [data]);
}
