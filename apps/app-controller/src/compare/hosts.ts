import { keyOf } from '@windlass/manifest';
import type { HostInfo } from '@windlass/model';
import type { LiveEntry } from '../clusters/live-entry.ts';
import type { LiveIndex } from '../clusters/live-index.ts';
import { MEASURED, type Amounts } from '../clusters/placement.ts';

/** The nodes that run an application's pods, and how much of each it and its neighbours have asked for. */
export function hostsOf(index: LiveIndex, entries: readonly LiveEntry[], allowedLabels: readonly string[]): HostInfo[] {
  const ours = new Set(entries);
  const names = new Set(entries.flatMap(({ placement }) => placement?.node ?? []));
  return [...names].sort().flatMap((name) => {
    const host = index.get(keyOf({ group: '', kind: 'Node', namespace: '', name }))?.host;
    if (!host) return [];
    const pods = index.podsOn(name);
    const requested = (resource: keyof Amounts, byApp: boolean): number =>
      pods.reduce((sum, pod) => sum + (ours.has(pod) === byApp ? (pod.placement?.requests[resource] ?? 0) : 0), 0);
    return {
      name,
      systemInfo: host.systemInfo,
      labels: Object.fromEntries(Object.entries(host.labels ?? {}).filter(([key]) => allowedLabels.includes(key))),
      resourcesInfo: MEASURED.filter((resource) => host.capacity[resource] > 0).map((resource) => ({
        resourceName: resource,
        requestedByApp: requested(resource, true),
        requestedByNeighbors: requested(resource, false),
        capacity: host.capacity[resource],
      })),
    };
  });
}
