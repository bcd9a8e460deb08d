// What its dependencies mean for one application.
import { jsonEqual } from '@windlass/manifest';
import { sourcesOf, type Application } from '@windlass/model';
import { listed, nameFor, qualified, type Notice } from '../naming.ts';
import type { Dependency, DependencyGraph } from './graph.ts';
import { reachFrom } from './reach.ts';

export interface Obstacle extends Dependency {
  /** Follows the dependency's name, as in "is Progressing". */
  readonly state: string;
}

/** Why no waiting would help: the annotation is malformed, or leads back to the application. */
export function dependencyProblemOf(app: Application, graph: DependencyGraph): string | undefined {
  const declaration = graph.declarationOf(app.metadata);
  if (!declaration) return undefined;
  if (declaration.kind === 'invalid') return declaration.problem;
  const reached = reachFrom(app, (each) => graph.dependenciesOf(each).flatMap((dependency) => dependency.app ?? []));
  const names: string[] = [];
  for (let step = reached.get(qualified(app.metadata)); step; step = step.via)
    names.push(nameFor(app.metadata, step.app.metadata));
  const cycle = [app.metadata.name, ...names.reverse()];
  return names.length > 0 ? `The dependencies form a cycle: ${listed(cycle, ' -> ')}` : undefined;
}

/** What keeps an application from counting as ready, by its stored status. Whether that is current is for Git to say. */
export function unreadinessOf(app: Application | undefined): string | undefined {
  if (!app) return 'does not exist';
  const { sync, health } = app.status ?? {};
  if (app.metadata.deletionTimestamp) return 'is being deleted';
  if (app.operation) return 'is syncing';
  const isCompared =
    jsonEqual(sourcesOf(sync?.comparedTo), sourcesOf(app.spec)) &&
    jsonEqual(sync?.comparedTo?.destination, app.spec.destination);
  if (!sync || !isCompared) return 'has not been compared yet';
  if (sync.status !== 'Synced') return `is ${sync.status}`;
  return health?.status === 'Healthy' ? undefined : `is ${health?.status ?? 'Unknown'}`;
}

export function obstaclesAmong(dependencies: readonly Dependency[]): Obstacle[] {
  return dependencies.flatMap((dependency) => {
    const state = unreadinessOf(dependency.app);
    return state ? { ...dependency, state } : [];
  });
}

/** Whoever reads this may have no right to another project's application, so of such a one it gives the name alone. */
export function waitingNotice(app: Application, obstacles: readonly Obstacle[]): Notice {
  const described = obstacles.map((obstacle) => {
    const isForeign = obstacle.app && (obstacle.app.spec.project || 'default') !== (app.spec.project || 'default');
    return nameFor(app.metadata, obstacle) + (isForeign ? '' : ` (${obstacle.state.replace(/^is /, '')})`);
  });
  return { type: 'WaitingForDependencies', message: `Waiting for ${listed(described)}` };
}
