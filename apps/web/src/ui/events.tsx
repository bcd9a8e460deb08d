import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi, type Query } from '../api/index.ts';
import { Badge, Loaded, RelativeTime, Table, type Column } from './index.ts';

const EVERY_MS = 5000;

interface Event {
  metadata: { name: string; creationTimestamp?: string };
  type?: string;
  reason?: string;
  message?: string;
  count?: number;
  lastTimestamp?: string | null;
  eventTime?: string | null;
  series?: { count?: number; lastObservedTime?: string };
}

const lastSeen = ({ series, lastTimestamp, eventTime, metadata }: Event): string =>
  series?.lastObservedTime ?? lastTimestamp ?? eventTime ?? metadata.creationTimestamp ?? '';

const COLUMNS: Column<Event>[] = [
  {
    header: 'Reason',
    cell: ({ type, reason }) =>
      type === 'Warning' ? (
        <Badge tone="warning" icon={TriangleAlert}>
          {reason}
        </Badge>
      ) : (
        reason
      ),
  },
  { header: 'Message', width: '60%', cell: ({ message }) => <span className="message-text">{message}</span> },
  { header: 'Count', align: 'right', cell: ({ series, count }) => series?.count ?? count ?? 1 },
  { header: 'Last seen', cell: (event) => <RelativeTime time={lastSeen(event)} /> },
];

/** Kubernetes Events, of anything that has a route for them. */
export function EventsAt({ route, query }: { route: string; query?: Query }): ReactNode {
  const events = useApi<{ items?: Event[] | null }>(route, { query, everyMs: EVERY_MS });
  const empty = { title: 'No events', hint: 'Kubernetes keeps them for about an hour.' };
  return (
    <Loaded from={events} empty={{ ...empty, when: ({ items }) => !items?.length }}>
      {({ items }) => (
        <Table
          label="Events"
          columns={COLUMNS}
          rows={(items ?? []).toReversed().sort((a, b) => Date.parse(lastSeen(b)) - Date.parse(lastSeen(a)))}
          rowKey={({ metadata }) => metadata.name}
        />
      )}
    </Loaded>
  );
}
