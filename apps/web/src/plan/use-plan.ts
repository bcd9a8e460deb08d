import { useQuery } from '@tanstack/react-query';
import type { Plan } from '@windlass/model';
import { api, ApiError, type Loadable } from '../api/index.ts';

const RETRY_MS = 3000;
/** What fits a comment on GitHub. */
const MARKDOWN_LENGTH = 65_000;

export interface PlanInputs {
  repo: string;
  revision: string;
  into: string;
}

/** A plan may render a whole fleet, so unlike other reads it is made again only when somebody asks. */
export function usePlan(inputs: PlanInputs): Loadable<Plan> & { isBusy: boolean } {
  const { data, error, refetch, isFetching } = useQuery<Plan>({
    queryKey: ['plan', inputs],
    queryFn: ({ signal }) => api.post('/api/v1/plan', { ...inputs, markdownLength: MARKDOWN_LENGTH }, { signal }),
    enabled: inputs.repo !== '' && inputs.revision !== '',
    staleTime: Infinity,
    gcTime: 0,
    refetchInterval: ({ state }) => !!state.error && ApiError.from(state.error).code === 'Disconnected' && RETRY_MS,
  });
  return { data, error: error ? ApiError.from(error) : undefined, reload: () => void refetch(), isBusy: isFetching };
}
