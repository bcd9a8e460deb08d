import type { ApplicationDelivery, Hold, Pin, RelatedApplication } from '@windlass/model';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useApplication, useApplicationApi, useMay } from '../application/context.ts';
import { useUrlParams } from '../state/url-params.ts';
import { SHOW, type PanelProps } from '../application/params.ts';
import { Section } from '../application/section.tsx';
import { shortRevision } from '../wording.ts';
import { applicationPage } from '../paths.ts';
import { Button, Loaded, Notice, RelativeTime, SidePanel, Status, Table, type Column } from '../ui/index.ts';
import { HoldDialog } from './hold-dialog.tsx';
import { describeTarget } from './holds.ts';
import { ReleaseHold } from './release-hold.tsx';
import { ReleasePin } from './release-pin.tsx';

/** Other applications change without this one doing so. */
const READ_EVERY_MS = 5000;

const RELATED: Column<RelatedApplication>[] = [
  { header: 'Application', width: '50%', cell: (related) => <Link to={applicationPage(related)}>{related.name}</Link> },
  {
    header: 'State',
    cell: ({ state, ready }) =>
      state ? (
        <Status value={ready ? 'Succeeded' : 'Waiting'}>{state.replace(/^is /, '')}</Status>
      ) : (
        <span className="muted">Your roles do not cover it</span>
      ),
  },
];

export function HoldPanel({ onClose }: PanelProps): ReactNode {
  const { namespace, name } = useApplication().app.metadata;
  return <HoldDialog application={`${namespace}/${name}`} onClose={onClose} />;
}

export function DeliveryPanel({ onClose }: PanelProps): ReactNode {
  const version = JSON.stringify(useApplication().app.status?.conditions);
  const delivery = useApplicationApi<ApplicationDelivery>('/delivery', { version, everyMs: READ_EVERY_MS });
  return (
    <SidePanel title="Holds and dependencies" subtitle="What may keep it from following Git" onClose={onClose}>
      <Loaded from={delivery}>
        {({ holds = [], pin, dependencies = [], dependents = [] }) => (
          <>
            <HoldsSection holds={holds} />
            {pin && <PinSection pin={pin} />}
            <Related title="Depends on" rows={dependencies}>
              Nothing. The annotation <code>windlass.dev/depends-on</code> names applications to wait for.
            </Related>
            <Related title="Needed by" rows={dependents}>
              No application that you may see.
            </Related>
          </>
        )}
      </Loaded>
    </SidePanel>
  );
}

function HoldsSection({ holds }: { holds: Hold[] }): ReactNode {
  const [, show] = useUrlParams();
  const place = (
    <Button small disabled={!useMay('sync')} onClick={() => show(SHOW.hold)}>
      Place a hold
    </Button>
  );
  return (
    <Section title="Holds" actions={place}>
      {holds.length === 0 && <p className="muted">None.</p>}
      {holds.map((hold, index) => (
        <Notice key={index} tone="paused" title={hold.reason} action={<ReleaseHold hold={hold} />}>
          By {hold.owner}, on {describeTarget(hold)}. It ends <RelativeTime time={hold.until} />.
        </Notice>
      ))}
    </Section>
  );
}

function PinSection({ pin: { to, historyId, owner, cause, since } }: { pin: Pin }): ReactNode {
  const title = `Pinned to #${historyId}, ${to.revisions.map(shortRevision).join(', ')}`;
  return (
    <Section title="Pin">
      <Notice tone="paused" title={title} action={<ReleasePin />}>
        Rolled back <RelativeTime time={since} /> {cause ? `because ${cause}` : `by ${owner ?? ''}`}. It stays until its
        manifests change.
      </Notice>
    </Section>
  );
}

/** The children stand in for an empty table. */
function Related({
  title,
  rows,
  children,
}: {
  title: string;
  rows: RelatedApplication[];
  children: ReactNode;
}): ReactNode {
  return (
    <Section title={title}>
      {rows.length > 0 ? (
        <Table label={title} columns={RELATED} rows={rows} rowKey={applicationPage} />
      ) : (
        <p className="muted">{children}</p>
      )}
    </Section>
  );
}
