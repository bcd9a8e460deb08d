import { refOf, type ObjectRef } from '@windlass/manifest';
import type { Application } from '@windlass/model';
import type { ReactNode } from 'react';
import { Loaded } from '../../ui/index.ts';
import { useApplication, useApplicationApi } from '../context.ts';
import { objectIn } from '../details/manifest-text.ts';
import { ResourceList } from '../resources/resource-name.tsx';
import { keyIn } from '../resources/resource.ts';
import { chosenRevisions, prunedAt } from './sync-request.ts';

/**
 * What a sync with pruning would delete. A sync takes the newest commit, which the status may not know yet, so the
 * application is refreshed first. Other `revisions` than the sources' own are rendered.
 */
export function PruneList({ revisions, only }: { revisions: string[]; only?: ReadonlySet<string> }): ReactNode {
  const { resources } = useApplication();
  const query = chosenRevisions(revisions);
  const refreshed = useApplicationApi<Application>(query ? undefined : '', { query: { refresh: 'normal' } });
  const rendered = useApplicationApi<{ manifests?: string[] }>(query && '/manifests', { query });
  const list = (all: Partial<ObjectRef>[]): ReactNode => {
    const doomed = all.filter((ref) => only?.has(keyIn(ref)) ?? true);
    if (doomed.length === 0) return <p className="muted">There is nothing to prune.</p>;
    return <ResourceList label="What will go" of={doomed} />;
  };
  const keysIn = (manifests: string[] = []): Set<string> =>
    new Set(manifests.flatMap((text) => objectIn(text) ?? []).map((object) => keyIn(refOf(object))));
  return query ? (
    <Loaded from={rendered}>{({ manifests }) => list(prunedAt(resources, keysIn(manifests)))}</Loaded>
  ) : (
    <Loaded from={refreshed}>{() => list(resources.filter(({ managed }) => managed?.requiresPruning))}</Loaded>
  );
}
