import type { KubeObject } from '@windlass/manifest';
import { useMemo } from 'react';
import type { Loadable } from '../../api/index.ts';
import { useApplicationApi } from '../context.ts';
import { queryOf, type Resource } from '../resources/resource.ts';
import { objectIn } from './manifest-text.ts';

/** The whole object, read again whenever the tree says that it has changed. It waits while there is none. */
export function useLiveObject(resource: Resource): Loadable<KubeObject> {
  const reply = useApplicationApi<{ manifest: string }>(resource.live && '/resource', {
    query: queryOf(resource),
    version: resource.live?.resourceVersion,
  });
  const manifest = resource.live && reply.data?.manifest;
  return { ...reply, data: useMemo(() => objectIn(manifest), [manifest]) };
}
