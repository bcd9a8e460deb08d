// What a resumed attempt must know, and its results cannot tell. Argo's schema drops fields that it does not know, so
// this is an entry of the stored operation's `info`, which is there only while it is needed.
import type { OperationState } from '@windlass/model';

const NAME = 'windlass.dev/begun';

export interface Bookmark {
  /** The waves of all that the attempt has set out to prune. The objects that are gone can no longer say. */
  readonly pruneWaves: readonly number[];
}

export function bookmarkOf({ operation }: OperationState): Bookmark | undefined {
  const entry = operation.info?.find(({ name }) => name === NAME);
  return entry && { pruneWaves: (entry.value.match(/-?\d+/g) ?? []).map(Number) };
}

/** Without a bookmark, it takes the one that is there away. */
export function withBookmark(state: OperationState, bookmark: Bookmark | undefined): OperationState {
  if (!bookmark && !bookmarkOf(state)) return state;
  const { info = [], ...operation } = state.operation;
  const entries = info.filter(({ name }) => name !== NAME);
  if (bookmark) entries.push({ name: NAME, value: `prune waves: [${bookmark.pruneWaves.join(', ')}]` });
  return { ...state, operation: entries.length > 0 ? { ...operation, info: entries } : operation };
}

/** Whether the stored attempt may have changed the cluster. Starting it over could then run a hook twice. */
export function mayHaveBegun(state: OperationState): boolean {
  return Boolean(state.syncResult?.resources?.length) || bookmarkOf(state) !== undefined;
}
