import { useSearchParams } from 'react-router';

/** Changes to the parameters. Undefined removes one. */
export type Params = Readonly<Record<string, string | undefined>>;

/** The URL's parameters, and the way to change some of them. */
export function useUrlParams(): [params: URLSearchParams, show: (changes: Params) => void] {
  const [params, setParams] = useSearchParams();
  const show = (changes: Params): void => {
    // From the address bar, since two changes may come before the next render.
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) next.delete(name);
      else next.set(name, value);
    }
    setParams(next, { replace: true });
  };
  return [params, show];
}
