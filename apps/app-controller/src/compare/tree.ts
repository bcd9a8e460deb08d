import { Injectable } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { keyOf, type ObjectRef } from '@windlass/manifest';
import { fromInstanceName, type ApplicationTree, type ResourceNode } from '@windlass/model';
import { isExemptOrphan } from '@windlass/policy';
import { Runtime } from '@windlass/service';
import { isPermitted, type Scope } from '../admission/admission.ts';
import type { ClusterView } from '../clusters/cluster-view.ts';
import type { LiveEntry } from '../clusters/live-entry.ts';
import { HealthChecks } from './health-checks.ts';
import { hostsOf } from './hosts.ts';

/** An application's objects with all that descends from them, read from the live view. */
@Injectable()
export class Trees {
  constructor(
    private readonly apps: ApplicationStore,
    private readonly healthChecks: HealthChecks,
    private readonly runtime: Runtime,
  ) {}

  entriesOf(scope: Scope, { index }: ClusterView, managed: readonly ObjectRef[]): LiveEntry[] {
    const roots = managed.flatMap((ref) => index.get(keyOf(ref)) ?? []);
    return index.withDescendants(roots).filter(({ ref }) => isPermitted(scope, ref));
  }

  /** What is in the destination namespace and belongs to no application, if the project asks to know. */
  orphansOf(scope: Scope, { index }: ClusterView, managed: readonly ObjectRef[]): LiveEntry[] {
    if (!scope.project.spec.orphanedResources) return [];
    const ours = new Set(managed.map(keyOf));
    return index
      .topLevelIn(scope.destination.namespace)
      .filter(({ key, ref }) => !ours.has(key) && isPermitted(scope, ref) && !isExemptOrphan(scope.project, ref))
      .filter(({ owner }) => !owner || !this.#exists(owner.instanceName));
  }

  async treeOf(scope: Scope, view: ClusterView, managed: readonly ObjectRef[]): Promise<ApplicationTree> {
    const orphans = this.orphansOf(scope, view, managed).map(({ ref }) => ref);
    const nodesOf = (entries: readonly LiveEntry[]): Promise<ResourceNode[]> =>
      Promise.all(entries.map((entry) => this.#nodeOf(entry, scope, view)));
    const entries = this.entriesOf(scope, view, managed);
    const nodeLabels = (scope.settings.raw['application.allowedNodeLabels'] ?? '').split(',').map((key) => key.trim());
    return {
      hosts: hostsOf(view.index, entries, nodeLabels),
      nodes: await nodesOf(entries),
      orphanedNodes: await nodesOf(this.entriesOf(scope, view, orphans)),
    };
  }

  async #nodeOf(entry: LiveEntry, { settings }: Scope, { index }: ClusterView): Promise<ResourceNode> {
    const { ref, version, uid, resourceVersion, createdAt, details, body } = entry;
    const { health } = body ? await this.healthChecks.check(body, settings) : entry;
    const parentRefs = [
      ...entry.parents
        .map((named) => ({ named, found: index.parent(named) }))
        .map(({ named, found }) => ({ ...named, ...found?.ref, uid: named.uid ?? found?.uid })),
      ...index.claimantsOf(entry).map((set) => ({ ...set.ref, version: set.version, uid: set.uid })),
    ];
    return {
      ...ref,
      version,
      uid,
      resourceVersion,
      createdAt,
      health,
      ...details,
      ...(parentRefs.length > 0 && { parentRefs }),
    };
  }

  #exists(instanceName: string): boolean {
    return this.apps.get(fromInstanceName(instanceName, this.runtime.namespace)) !== undefined;
  }
}
