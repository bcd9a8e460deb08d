// What a repository holds, to choose from. These are only offers: a refusal leaves the field a plain one.
import type { ApplicationSource } from '@windlass/model';
import { useEffect, useState } from 'react';
import { path, useApi, type Loadable, type Query } from '../../api/index.ts';

const TYPING_MS = 500;
const FRESH_MS = 30_000;

interface Chart {
  name: string;
  versions?: string[];
}

/** The value, once it has stopped changing, so that typing does not send a request for each key. */
export function useSettled<Value>(value: Value): Value {
  const text = JSON.stringify([value]);
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (JSON.parse(settled) as [Value])[0];
}

function useContents<Data>(repoURL: string, what: string | false, query: Query): Loadable<Data> {
  const asked = useSettled({ route: repoURL && what && path`/api/v1/repositories/${repoURL}/${what}`, query });
  return useApi<Data>(asked.route || undefined, { query: asked.query, freshMs: FRESH_MS });
}

export function useCharts({ repoURL, chart }: ApplicationSource, appProject: string): Chart[] {
  return (
    useContents<{ items?: Chart[] }>(repoURL, chart !== undefined && 'helmcharts', { appProject }).data?.items ?? []
  );
}

export function useRevisionNames(source: ApplicationSource, appProject: string): string[] {
  const { repoURL, chart } = source;
  const what = chart === undefined && (repoURL.startsWith('oci://') ? 'oci-tags' : 'refs');
  const { data: refs } = useContents<{ branches?: string[]; tags?: string[] }>(repoURL, what, { appProject });
  const versions = useCharts(source, appProject).find(({ name }) => name === chart)?.versions;
  return versions ?? [...(refs?.branches ?? []), ...(refs?.tags ?? [])];
}

export function usePaths(source: ApplicationSource, appName: string, appProject: string): string[] {
  const query = { revision: source.targetRevision, appName, appProject };
  const { data: apps } = useContents<{ items?: { path: string }[] }>(
    source.repoURL,
    source.chart === undefined && 'apps',
    query,
  );
  return apps?.items?.map((item) => item.path) ?? [];
}
