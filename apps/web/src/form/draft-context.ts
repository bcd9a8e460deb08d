import type { Json, JsonObject } from '@windlass/manifest';
import { createContext, use } from 'react';
import { valueAt, withValue, type Path } from './values.ts';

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
