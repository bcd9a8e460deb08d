import { keyOf } from '@windlass/manifest';
import type { LiveEntry } from './live-entry.ts';
import { isClaimNamed, type ParentRef } from './parents.ts';
import { SetMap } from './set-map.ts';

/** A cluster's objects, by key, by application and by parent. */
export class LiveIndex {
  readonly #byKey = new Map<string, LiveEntry>();
  readonly #byApp = new SetMap<LiveEntry>();
  /** Under the parent's UID, or its key where the parent is inferred. */
  readonly #byParent = new SetMap<LiveEntry>();
  readonly #parentlessByNamespace = new SetMap<LiveEntry>();
  /** StatefulSets that make claims. */
  readonly #setsByNamespace = new SetMap<LiveEntry>();
  readonly #podsByNode = new SetMap<LiveEntry>();

  get size(): number {
    return this.#byKey.size;
  }

  get(key: string): LiveEntry | undefined {
    return this.#byKey.get(key);
  }

  set(entry: LiveEntry): void {
    this.delete(entry.key);
    this.#byKey.set(entry.key, entry);
    for (const [sets, name] of this.#placesOf(entry)) sets.add(name, entry);
  }

  delete(key: string): void {
    const entry = this.#byKey.get(key);
    if (!entry) return;
    this.#byKey.delete(key);
    for (const [sets, name] of this.#placesOf(entry)) sets.delete(name, entry);
  }

  trackedBy(instanceName: string): LiveEntry[] {
    return [...this.#byApp.get(instanceName)];
  }

  podsOn(node: string): LiveEntry[] {
    return [...this.#podsByNode.get(node)];
  }

  /** The objects of a namespace that nothing else made. */
  topLevelIn(namespace: string): LiveEntry[] {
    return [...this.#parentlessByNamespace.get(namespace)].filter((entry) => this.claimantsOf(entry).length === 0);
  }

  childrenOf({ key, uid, ref, claimPrefixes }: LiveEntry): LiveEntry[] {
    const claims = claimPrefixes
      ? [...this.#parentlessByNamespace.get(ref.namespace)].filter((entry) => isClaim(entry, claimPrefixes))
      : [];
    return [...this.#byParent.get(uid), ...this.#byParent.get(key), ...claims];
  }

  /** An owner reference does not say whether its owner is namespaced. */
  parent(ref: ParentRef): LiveEntry | undefined {
    const entry = this.get(keyOf(ref)) ?? this.get(keyOf({ ...ref, namespace: '' }));
    return !ref.uid || ref.uid === entry?.uid ? entry : undefined;
  }

  /** The StatefulSets that a claim was made for, which it does not name. */
  claimantsOf(entry: LiveEntry): LiveEntry[] {
    if (entry.ref.kind !== 'PersistentVolumeClaim' || entry.parents.length > 0) return [];
    return [...this.#setsByNamespace.get(entry.ref.namespace)].filter(({ claimPrefixes = [] }) =>
      isClaim(entry, claimPrefixes),
    );
  }

  ancestorsOf(entry: LiveEntry): LiveEntry[] {
    return reachableFrom([entry], ({ parents }) => parents.flatMap((ref) => this.parent(ref) ?? [])).slice(1);
  }

  withDescendants(roots: readonly LiveEntry[]): LiveEntry[] {
    return reachableFrom(roots, (entry) => this.childrenOf(entry));
  }

  #placesOf({ owner, parents, ref, claimPrefixes, placement }: LiveEntry): [SetMap<LiveEntry>, string][] {
    const places = parents.map((parent): [SetMap<LiveEntry>, string] => [this.#byParent, parent.uid ?? keyOf(parent)]);
    if (owner) places.push([this.#byApp, owner.instanceName]);
    if (parents.length === 0 && ref.namespace) places.push([this.#parentlessByNamespace, ref.namespace]);
    if (claimPrefixes) places.push([this.#setsByNamespace, ref.namespace]);
    if (placement) places.push([this.#podsByNode, placement.node]);
    return places;
  }
}

function isClaim({ ref }: LiveEntry, prefixes: readonly string[]): boolean {
  return ref.kind === 'PersistentVolumeClaim' && isClaimNamed(ref.name, prefixes);
}

/** Owner references may form a cycle. A set visits what is added while it is walked, and each member once. */
function reachableFrom(starts: readonly LiveEntry[], next: (entry: LiveEntry) => LiveEntry[]): LiveEntry[] {
  const found = new Set(starts);
  for (const entry of found) for (const neighbour of next(entry)) found.add(neighbour);
  return [...found];
}
