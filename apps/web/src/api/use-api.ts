import { keepPreviousData, QueryClient, useQuery } from '@tanstack/react-query';
import { useEffect, useId } from 'react';
import type { Query } from './address.ts';
import { ApiError } from './api-error.ts';
import { reportConnection } from './connection.ts';
import { api } from './request.ts';

const RETRY_MS = 3000;

/** Loading while it has neither data nor an error. It keeps its data through a lost connection. */
export interface Loadable<Data> {
  data: Data | undefined;
  error: ApiError | undefined;
  reload: () => void;
}

export interface ReadOptions {
  query?: Query;
  /** Reads again at this interval. */
  everyMs?: number;
  /** Reads again whenever this changes, showing the last reply meanwhile. */
  version?: string | number;
  /** For how long a reply is reused without asking. */
  freshMs?: number;
}

// The server may be on this machine, so the browser's idea of being offline says nothing.
export const queryClient = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: 'always' } },
});

/** Reads a route, and again after each action and when the tab is returned to. An undefined route waits. */
export function useApi<Data>(route: string | undefined, options: ReadOptions = {}): Loadable<Data> {
  const { query, everyMs, version, freshMs } = options;
  const address = JSON.stringify([route, query]);
  const { data, error, refetch } = useQuery<Data>({
    queryKey: [address, version],
    queryFn: ({ signal }) => api.get<Data>(route ?? '', { query, signal }),
    enabled: route !== undefined,
    staleTime: freshMs,
    placeholderData: (last, lastQuery) => (lastQuery?.queryKey[0] === address ? keepPreviousData(last) : undefined),
    refetchInterval: ({ state }) =>
      state.error && ApiError.from(state.error).isTransient ? RETRY_MS : (everyMs ?? false),
  });
  const failure = error ? ApiError.from(error) : undefined;
  useConnectionReport(failure?.code !== 'Disconnected');
  return { data, error: failure, reload: () => void refetch() };
}

function useConnectionReport(isConnected: boolean): void {
  const id = useId();
  useEffect(() => {
    if (isConnected) return;
    reportConnection(id, false);
    return () => reportConnection(id, true);
  }, [id, isConnected]);
}
