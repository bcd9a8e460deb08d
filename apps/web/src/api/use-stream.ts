import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import type { Query } from './address.ts';
import { ApiError } from './api-error.ts';
import { followStream, type StreamHandlers } from './stream.ts';
import type { Loadable } from './use-api.ts';

/** Over HTTP/1.1 all tabs share six connections, so a hidden tab gives its streams up. */
export function useTabVisible(): boolean {
  return useSyncExternalStore(onVisibilityChange, () => !document.hidden);
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Follows a stream while the component is shown. An undefined route waits. The error is one that retrying cannot mend. */
export function useStream<Message>(
  route: string | undefined,
  query: Query,
  handlers: StreamHandlers<Message>,
): Pick<Loadable<never>, 'error' | 'reload'> {
  const [attempt, setAttempt] = useState(0);
  const [failed, setFailed] = useState<{ key: string; error: ApiError }>();
  const key = JSON.stringify([route, query, attempt]);
  const isVisible = useTabVisible();
  const onOpen = useEffectEvent(() => {
    setFailed(undefined);
    handlers.onOpen?.();
  });
  const onMessages = useEffectEvent((messages: Message[]) => handlers.onMessages(messages));
  const follow = useEffectEvent(async (signal: AbortSignal) => {
    if (route)
      await followStream<Message>(route, {
        query,
        signal,
        onOpen: () => onOpen(),
        onMessages: (all) => onMessages(all),
      });
  });
  useEffect(() => {
    if (!isVisible) return;
    const ending = new AbortController();
    follow(ending.signal).catch((error: unknown) => setFailed({ key, error: ApiError.from(error) }));
    return () => ending.abort();
  }, [key, isVisible]);
  return { error: failed?.key === key ? failed.error : undefined, reload: () => setAttempt((count) => count + 1) };
}

/** The newest message of a stream in which each message is the whole state. */
export function useLive<Message>(route: string | undefined, query: Query = {}): Loadable<Message> {
  const key = JSON.stringify([route, query]);
  const [newest, setNewest] = useState<{ key: string; data?: Message }>();
  const stream = useStream<Message>(route, query, { onMessages: (all) => setNewest({ key, data: all.at(-1) }) });
  return { ...stream, data: newest?.key === key ? newest.data : undefined };
}
