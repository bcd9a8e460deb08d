import { DependencyGraph } from '@windlass/delivery';
import type { Application, ApplicationDestination } from '@windlass/model';
import type { ApplicationStore } from './application-store.ts';

interface Registry {
  findCluster(destination: ApplicationDestination): { server: string } | undefined;
}

/** Of the application's cluster. Where that is not registered, it is what the destination says. */
export function serverOf({ spec }: Application, registry: Registry): string | undefined {
  return registry.findCluster(spec.destination)?.server ?? spec.destination.server;
}

/** A graph that keeps up with the store. `onRewired` hears of the versions of an application whose edges may have changed. */
export function followDependencies(
  store: ApplicationStore,
  registry: Registry,
  onRewired?: (versions: Application[]) => void,
): DependencyGraph {
  const graph = new DependencyGraph({
    get: (ref) => store.get(ref),
    list: () => store.list(),
    serverOf: (app) => serverOf(app, registry),
  });
  store.onChange((...versions) => {
    if (graph.changed(...versions)) onRewired?.(versions.filter((version) => !!version));
  });
  return graph;
}
