import { type Loadable, useApi } from '../api/index.ts';

const FRESH_MS = 300_000;

export interface Versions {
  windlass: string;
  /** The Argo CD whose API the server speaks. */
  api: string;
}

export function useVersion(): Loadable<Versions> {
  const { data, ...rest } = useApi<{ Version: string }>('/api/version', { freshMs: FRESH_MS });
  const [api = '', own = ''] = data?.Version.split('+windlass.') ?? [];
  return { ...rest, data: data && { windlass: `v${own}`, api } };
}
