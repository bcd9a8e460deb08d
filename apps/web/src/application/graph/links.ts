// The two ways in which resources lead to each other: by making, and by sending traffic.
import { isPod, keyIn, type Resource } from '../resources/resource.ts';

export interface Network {
  readonly resources: readonly Resource[];
  /** By key: the keys of what leads to a resource. */
  readonly parents: ReadonlyMap<string, readonly string[]>;
}

export function byOwnership(resources: readonly Resource[]): Network {
  const parents = new Map(resources.map(({ key, live }) => [key, (live?.parentRefs ?? []).map(keyIn)]));
  return { resources, parents };
}

/** Only what routes or receives traffic. */
export function byTraffic(all: readonly Resource[]): Network {
  const pods = all.filter(isPod);
  const parents = new Map<string, string[]>();
  const routers = all.filter((resource) => !isPod(resource) && routes(resource));
  for (const router of routers) {
    const named = (router.live?.networkingInfo?.targetRefs ?? []).map(keyIn);
    const selected = pods.filter((pod) => selects(router, pod)).map(({ key }) => key);
    for (const target of [...named, ...selected]) parents.set(target, [...(parents.get(target) ?? []), router.key]);
  }
  const keys = new Set([...routers.map(({ key }) => key), ...parents.keys()]);
  return { resources: all.filter(({ key }) => keys.has(key)), parents };
}

function routes({ kind, live }: Resource): boolean {
  return live !== undefined && (kind === 'Service' || kind === 'Ingress' || !!live.networkingInfo?.targetRefs?.length);
}

function selects(service: Resource, pod: Resource): boolean {
  const selector = Object.entries(service.live?.networkingInfo?.targetLabels ?? {});
  const labels = pod.live?.networkingInfo?.labels ?? {};
  return (
    selector.length > 0 &&
    service.namespace === pod.namespace &&
    selector.every(([key, value]) => labels[key] === value)
  );
}
