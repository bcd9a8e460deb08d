import { createStore, useStore } from '../state/store.ts';

/** The reads and streams that have lost the server, and are trying again. */
const waiting = new Set<unknown>();
const disconnected = createStore(false);

/** Counts the answers that asked for a login. */
export const refusedLogins = createStore(0);

export function reportConnection(reader: unknown, isConnected: boolean): void {
  if (isConnected) waiting.delete(reader);
  else waiting.add(reader);
  disconnected.set(waiting.size > 0);
}

export function useDisconnected(): boolean {
  return useStore(disconnected);
}
