import { path } from './address.ts';
import { useApi } from './use-api.ts';

const FRESH_MS = 60_000;

/**
 * Whether RBAC lets the user do this, as in `useCanI('applications', 'sync', 'default/shop')`. It is true until the server
 * says no, so that buttons do not flicker. The server checks each action anyway.
 */
export function useCanI(resource: string, action: string, object: string | undefined = '*'): boolean {
  const { data } = useApi<{ value?: string }>(path`/api/v1/account/can-i/${resource}/${action}/${object}`, {
    freshMs: FRESH_MS,
  });
  return data?.value !== 'no';
}
