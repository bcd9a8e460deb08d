import { toYaml } from '@windlass/manifest';
import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { shortRevision } from '../wording.ts';
import { YamlView } from '../code/index.ts';
import { applicationPage } from '../paths.ts';
import { actionsColumn } from '../ui/cells.tsx';
import { RowOpener } from '../ui/opener.tsx';
import { Badge, type Column, RelativeTime, SidePanel, Status } from '../ui/index.ts';

/** A CloudEvent of either stream. */
export interface Entry {
  id: string;
  type: string;
  time: string;
  data: {
    project?: string;
    namespace?: string;
    application?: string;
    actor?: string;
    request?: { username?: string };
    method?: string;
    transport?: string;
    result?: { code: number; message?: string };
    revisions?: string[];
    initiatedBy?: string;
    message?: string;
    cause?: string;
    to?: string;
  };
}

const WHEN: Column<Entry> = { header: 'When', cell: ({ time }) => <RelativeTime time={time} /> };

const TARGET: Column<Entry>[] = [
  {
    header: 'Application',
    cell: ({ data: { namespace, application: name } }) =>
      name && <Link to={applicationPage({ namespace, name })}>{name}</Link>,
  },
  { header: 'Project', cell: ({ data }) => data.project },
];

const WHOLE = actionsColumn<Entry>((entry) => (
  <RowOpener label="Show the whole event" icon={Eye}>
    {(close) => (
      <SidePanel title={entry.data.method ?? entry.type} subtitle={entry.time} onClose={close}>
        <YamlView label="The event" text={toYaml(entry)} />
      </SidePanel>
    )}
  </RowOpener>
));

export const CHANGE_COLUMNS: Column<Entry>[] = [
  WHEN,
  {
    header: 'Who',
    cell: ({ data }) => data.actor || <span className="muted">{data.request?.username || 'Not logged in'}</span>,
  },
  { header: 'Asked for', cell: ({ data }) => <span className="mono">{data.method}</span> },
  ...TARGET,
  { header: 'Result', width: '30%', cell: ({ data }) => <Result {...data.result} /> },
  { header: 'Through', cell: ({ data }) => data.transport },
  WHOLE,
];

export const HISTORY_COLUMNS: Column<Entry>[] = [
  WHEN,
  { header: 'Event', cell: ({ type }) => <Badge>{type.split('.').at(-1)}</Badge> },
  ...TARGET,
  {
    header: 'Revision',
    cell: ({ data }) => <span className="mono">{data.revisions?.map(shortRevision).join(', ')}</span>,
  },
  {
    header: 'Detail',
    width: '30%',
    cell: ({ data: { to, message, cause, initiatedBy } }) =>
      to ? (
        <Status value={to} />
      ) : (
        <span className="message-text">{message ?? cause ?? (initiatedBy && `By ${initiatedBy}`)}</span>
      ),
  },
  WHOLE,
];

function Result({ code, message }: { code?: number; message?: string }): ReactNode {
  return (
    <>
      <Status value={code ? 'Failed' : 'Succeeded'} />
      {message && <div className="muted small message-text">{message}</div>}
    </>
  );
}
