import type { Application, ApplicationTree, ApplicationWatchEvent } from '@windlass/model';
import { useEffect, useEffectEvent, useState } from 'react';
import { path, useApi, useLive, useStream, type Loadable } from '../api/index.ts';

interface Live extends Loadable<Application> {
  readonly isDeleted: boolean;
}

/** A stream says nothing of an application that is missing or forbidden, so it is also read, at each connection. */
export function useLiveApplication(name: string, appNamespace: string | undefined): Live {
  const [event, setEvent] = useState<ApplicationWatchEvent>();
  const read = useApi<Application>(path`/api/v1/applications/${name}`, { query: { appNamespace } });
  const stream = useStream<ApplicationWatchEvent>(
    '/api/v1/stream/applications',
    { name, appNamespace },
    { onOpen: () => event && read.reload(), onMessages: (events) => setEvent(events.at(-1)) },
  );
  const reload = (): void => {
    read.reload();
    stream.reload();
  };
  // One that is created after the read was refused comes by the stream.
  const isOverruled = event !== undefined && read.data?.metadata.uid !== event.application.metadata.uid;
  const error = stream.error ?? (isOverruled ? undefined : read.error);
  return { data: event?.application ?? read.data, error, reload, isDeleted: event?.type === 'DELETED' };
}

/** A tree that was refused is asked for again when the application changes, since that may be the remedy. */
export function useLiveTree({ metadata }: Application): Loadable<ApplicationTree> {
  const tree = useLive<ApplicationTree>(path`/api/v1/stream/applications/${metadata.name}/resource-tree`, {
    appNamespace: metadata.namespace,
    sendInitial: true,
  });
  const retry = useEffectEvent(() => {
    if (tree.error) tree.reload();
  });
  useEffect(() => retry(), [metadata.resourceVersion]);
  return tree;
}
