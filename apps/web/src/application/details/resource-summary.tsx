import type { ReactNode } from 'react';
import { Facts, lookOf, Notice, RelativeTime, Status, Table, type Column } from '../../ui/index.ts';
import { useApplication, useApplicationApi } from '../context.ts';
import { useUrlParams } from '../../state/url-params.ts';
import { showNode } from '../params.ts';
import { addressesOf } from '../resources/notes.ts';
import { ResourceName } from '../resources/resource-name.tsx';
import { isPod, keyIn, queryOf, type Resource } from '../resources/resource.ts';
import { Section } from '../section.tsx';
import { containersOf, type Container } from './containers.ts';
import { useLiveObject } from './live-object.ts';
import { annotationLines, codeLines, labelBadges, lines, linkLines, type Links } from './values.tsx';

const COLUMNS: Column<Container>[] = [
  { header: 'Name', cell: ({ name, isInit }) => (isInit ? `${name} (init)` : name) },
  { header: 'Image', cell: ({ image }) => <code>{image}</code> },
  { header: 'State', cell: ({ state }) => state },
  { header: 'Ready', cell: ({ isReady }) => (isReady ? 'Yes' : 'No') },
  { header: 'Restarts', align: 'right', cell: ({ restarts }) => restarts },
];

export function ResourceSummary({ resource }: { resource: Resource }): ReactNode {
  const { group, version, health, managed, live, isOrphan } = resource;
  const { data: object } = useLiveObject(resource);
  const links = useApplicationApi<Links>(live && '/resource/links', { query: queryOf(resource) });
  const owners = new Set(live?.parentRefs?.map(keyIn));
  const parents = useApplication().resources.filter(({ key }) => owners.has(key));
  const [, show] = useUrlParams();
  const toOwner = (owner: Resource): ReactNode => (
    <button type="button" className="app-link" onClick={() => show(showNode(owner.key))}>
      <ResourceName of={owner} />
    </button>
  );
  return (
    <>
      {health?.message && <Notice tone={lookOf(health.status).tone}>{health.message}</Notice>}
      {managed?.requiresPruning && (
        <Notice tone="warning">It is no longer in the source. A sync with pruning deletes it.</Notice>
      )}
      {isOrphan && <Notice tone="neutral">No application manages it.</Notice>}
      <Facts
        items={[
          ['Health', health?.status && <Status value={health.status} />],
          ['Sync', managed?.status && <Status value={managed.status} />],
          ['Wave', managed && `${managed.syncWave ?? 0}${managed.hook ? ', as a hook' : ''}`],
          ['API version', group ? `${group}/${version}` : version],
          ['Made by', lines(parents.map(toOwner))],
          ['Created', live ? <RelativeTime time={live.createdAt} /> : 'Not yet'],
          ...(live?.info ?? []).map(({ name = '', value }) => [name, value] as const),
          ['Addresses', codeLines(addressesOf(live))],
          ['Links', linkLines(live?.networkingInfo?.externalURLs, links.data)],
          ['Labels', labelBadges(object?.metadata.labels)],
          ['Annotations', annotationLines(object?.metadata.annotations)],
        ]}
      />
      {object && isPod(resource) && (
        <Section title="Containers">
          <Table label="Containers" columns={COLUMNS} rows={containersOf(object)} rowKey={({ name }) => name} />
        </Section>
      )}
    </>
  );
}
