import { builtInHealth } from '@windlass/health';
import { keyOf, refOf, trackedBy, versionOf, type KubeObject, type ObjectRef, type Owner } from '@windlass/manifest';
import type { Health } from '@windlass/model';
import { detailsOf, type NodeDetails } from './node-details.ts';
import { claimPrefixesOf, isGeneratedClaim, parentsOf, type ParentRef } from './parents.ts';
import { hostOf, placementOf, type Host, type Placement } from './placement.ts';
import type { ViewSettings } from './view-settings.ts';

/** What the view keeps of an object. A change makes a new entry. */
export interface LiveEntry {
  readonly key: string;
  readonly ref: ObjectRef;
  readonly version: string;
  readonly uid: string;
  readonly resourceVersion: string;
  readonly createdAt?: string;
  readonly parents: readonly ParentRef[];
  /** The application whose mark it carries. Descendants inherit marks, so they have none here. */
  readonly owner?: Owner;
  readonly health?: Health;
  readonly details?: NodeDetails;
  /** For a Pod. */
  readonly placement?: Placement;
  /** For a Node. */
  readonly host?: Host;
  /** For a StatefulSet: how the names of its claims begin. */
  readonly claimPrefixes?: readonly string[];
  /** Kept only where an application manages the object, or a script judges its health. */
  readonly body?: KubeObject;
}

export function summarise(object: KubeObject, settings: ViewSettings, isWanted: (key: string) => boolean): LiveEntry {
  const ref = refOf(object);
  const key = keyOf(ref);
  const { uid = '', resourceVersion = '', creationTimestamp } = object.metadata;
  const parents = parentsOf(object);
  const owner = parents.length > 0 || isGeneratedClaim(object) ? undefined : trackedBy(object, settings.tracking);
  const keepsBody = owner !== undefined || isWanted(key) || settings.hasHealthScript(ref);
  return {
    key,
    ref,
    version: versionOf(object),
    uid,
    resourceVersion,
    createdAt: creationTimestamp,
    parents,
    owner,
    health: builtInHealth(object, { fallback: settings.healthFallback }),
    details: detailsOf(object),
    placement: placementOf(object),
    host: hostOf(object),
    claimPrefixes: claimPrefixesOf(object),
    body: keepsBody ? object : undefined,
  };
}
