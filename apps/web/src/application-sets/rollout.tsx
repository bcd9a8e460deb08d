import type { ApplicationSetApplicationStatus } from '@windlass/model';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useFirst } from '../ui/show-more.tsx';
import { shortRevision } from '../wording.ts';
import { applicationPage } from '../paths.ts';
import { Badge, Card, type Column, Notice, RelativeTime, Status, Table } from '../ui/index.ts';
import type { SetProps } from './set-props.ts';
import { type Step, stepsOf } from './standing.ts';

export function Rollout({ set }: SetProps): ReactNode {
  const isIdle = Boolean(set.status?.resourcesCount) && !set.status?.applicationStatus?.length;
  return (
    <>
      {isIdle && (
        <Notice tone="info" title="The rollout has no state">
          Staged rollouts need <code>applicationsetcontroller.enable.progressive.syncs</code>.
        </Notice>
      )}
      {stepsOf(set).map((step) => (
        <StepCard key={step.title} step={step} namespace={set.metadata.namespace} />
      ))}
    </>
  );
}

function StepCard({
  step: { title, selects, maxUpdate, apps },
  namespace,
}: {
  step: Step;
  namespace?: string;
}): ReactNode {
  const [shown, more] = useFirst(apps, 25);
  const done = apps.filter(({ status }) => status === 'Healthy').length;
  const state =
    done === apps.length
      ? 'Healthy'
      : apps.some(({ status }) => /Pending|Progressing/.test(status))
        ? 'Progressing'
        : 'Waiting';
  const columns: Column<ApplicationSetApplicationStatus>[] = [
    {
      header: 'Application',
      width: '25%',
      cell: ({ application: name }) => <Link to={applicationPage({ namespace, name })}>{name}</Link>,
    },
    { header: 'State', width: '15%', cell: ({ status }) => <Status value={status} /> },
    {
      header: 'Revision',
      width: '10%',
      cell: ({ targetRevisions }) => <span className="mono">{targetRevisions.map(shortRevision).join(', ')}</span>,
    },
    { header: 'Why', cell: ({ message }) => message },
    { header: 'Since', width: '10%', cell: ({ lastTransitionTime }) => <RelativeTime time={lastTransitionTime} /> },
  ];
  return (
    <Card title={title} actions={<Status badge value={state}>{`${done} of ${apps.length} healthy`}</Status>}>
      <div className="row">
        {selects.map((text) => (
          <Badge key={text}>{text}</Badge>
        ))}
        {maxUpdate !== undefined && <span className="muted">At most {maxUpdate} at a time</span>}
      </div>
      {apps.length > 0 && (
        <Table label={title} columns={columns} rows={shown} rowKey={({ application }) => application} />
      )}
      {more}
    </Card>
  );
}
