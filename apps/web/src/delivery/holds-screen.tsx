import type { Hold } from '@windlass/model';
import { CirclePause } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useApi } from '../api/index.ts';
import { useCommands } from '../commands/commands.ts';
import { applicationPage } from '../paths.ts';
import { Button, Loaded, Page, RelativeTime, Table, type Column } from '../ui/index.ts';
import { HoldDialog } from './hold-dialog.tsx';
import { describeReach, describeTarget, HOLDS } from './holds.ts';
import { ReleaseHold } from './release-hold.tsx';

const READ_EVERY_MS = 10_000;

const COLUMNS: Column<Hold>[] = [
  { header: 'On', cell: (hold) => <Target hold={hold} /> },
  { header: 'Holds', cell: describeReach },
  { header: 'Reason', cell: ({ reason }) => reason },
  { header: 'Owner', cell: ({ owner }) => owner },
  { header: 'Placed', cell: ({ since }) => <RelativeTime time={since} /> },
  { header: 'Ends', cell: ({ until }) => <RelativeTime time={until} /> },
  { header: 'Actions', hideHeader: true, width: '1%', cell: (hold) => <ReleaseHold hold={hold} /> },
];

const EMPTY = {
  when: ({ items }: { items?: Hold[] }): boolean => !items?.length,
  title: 'Nothing is held',
  hint: 'A hold stops the syncs and self-heal of an application, a selector or a cluster for a time.',
};

export function HoldsScreen(): ReactNode {
  const holds = useApi<{ items?: Hold[] }>(HOLDS, { everyMs: READ_EVERY_MS });
  const [isPlacing, setPlacing] = useState(false);
  const place = (): void => setPlacing(true);
  useCommands('Holds', [{ title: 'Place a hold', keys: 'n', run: place }]);
  const button = (
    <Button variant="primary" icon={CirclePause} onClick={place}>
      Place a hold
    </Button>
  );
  return (
    <Page title="Holds" actions={button}>
      <Loaded from={holds} empty={EMPTY}>
        {({ items = [] }) => <Table label="Holds" columns={COLUMNS} rows={items} rowKey={keyOf} />}
      </Loaded>
      {isPlacing && <HoldDialog onClose={() => setPlacing(false)} />}
    </Page>
  );
}

function keyOf(hold: Hold): string {
  return [describeTarget(hold), hold.appNamespace, hold.projects].join();
}

function Target({ hold }: { hold: Hold }): ReactNode {
  const { application: name, appNamespace: namespace } = hold;
  return name ? <Link to={applicationPage({ namespace, name })}>{describeTarget(hold)}</Link> : describeTarget(hold);
}
