import { ANNOTATIONS, timestamp } from '@windlass/model';
import { DependencyGraph, qualified } from '../index.ts';

export const NOW = Date.parse('2030-01-01T12:00:00Z');
export const at = (seconds) => timestamp(NOW + seconds * 1000);
export const SOURCE = { repoURL: 'https://git.example.com/shop.git' };

/** Synced and Healthy, unless `status` says otherwise. Other options are fields of its metadata. */
export function application(name, { needs, server = 'near', project = 'default', status, ...metadata } = {}) {
  const spec = { project, source: SOURCE, destination: { server } };
  const annotations = needs === undefined ? {} : { [ANNOTATIONS.dependsOn]: needs };
  const sync = { status: 'Synced', comparedTo: { source: SOURCE, destination: spec.destination } };
  return {
    metadata: { name, namespace: 'argocd', annotations, ...metadata },
    spec,
    status: { sync, health: { status: 'Healthy' }, ...status },
  };
}

/** Applications with their graph. It counts how often they are all gone through. */
export class Fleet {
  readonly apps = new Map();
  listings = 0;
  readonly graph = new DependencyGraph({
    get: (ref) => this.apps.get(qualified(ref)),
    list: () => (this.listings++, [...this.apps.values()]),
    serverOf: ({ spec }) => spec.destination.server,
  });

  constructor(...apps) {
    for (const app of apps) this.put(app);
  }

  put(app) {
    const previous = this.apps.get(qualified(app.metadata));
    this.apps.set(qualified(app.metadata), app);
    this.graph.changed(app, previous);
  }

  remove(name) {
    const previous = this.named(name);
    this.apps.delete(`argocd/${name}`);
    this.graph.changed(undefined, previous);
  }

  named(name) {
    return this.apps.get(`argocd/${name}`);
  }
}
