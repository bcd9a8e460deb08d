import type { Json, JsonObject } from '@windlass/manifest';
import { createContext, use } from 'react';
import { textOf, valueAt, withValue, type Path } from './draft.ts';

interface Drafting {
  readonly draft: JsonObject;
  readonly update: (change: (draft: JsonObject) => JsonObject) => void;
}

export const DraftContext = createContext<Drafting>({ draft: {}, update: () => undefined });

export function useDraft(): Drafting {
  return use(DraftContext);
}

export function useValueAt(path: Path): [value: Json | undefined, set: (value: Json | undefined) => void] {
  const { draft, update } = useDraft();
  return [valueAt(draft, path), (value) => update((current) => withValue(current, path, value))];
}

/** What a repository is asked on behalf of. */
export function useAsker(): { appName: string; appProject: string } {
  const { draft } = useDraft();
  const [namespace, name] = ['namespace', 'name'].map((key) => textOf(valueAt(draft, ['metadata', key])));
  return {
    appName: [namespace, name].filter(Boolean).join('/'),
    appProject: textOf(valueAt(draft, ['spec', 'project'])),
  };
}
