import type { ApplicationSetCondition } from '@windlass/model';
import type { ReactNode } from 'react';
import { linesOf, pairsOf } from '../ui/cells.tsx';
import { Card, type Column, Facts, RelativeTime, Table } from '../ui/index.ts';
import type { SetProps } from './set-props.ts';
import { generatorsOf } from './standing.ts';

const COLUMNS: Column<ApplicationSetCondition>[] = [
  { header: 'Condition', cell: ({ type }) => type },
  { header: 'Status', cell: ({ status }) => status },
  { header: 'Message', width: '55%', cell: ({ message }) => <span className="message-text">{message}</span> },
  { header: 'Since', cell: ({ lastTransitionTime }) => <RelativeTime time={lastTransitionTime} /> },
];

export function Summary({ set }: SetProps): ReactNode {
  const { metadata, spec, status } = set;
  const conditions = status?.conditions ?? [];
  return (
    <>
      <Card>
        <Facts
          items={[
            ['Namespace', metadata.namespace],
            ['Project', spec.template.spec.project],
            ['Generators', generatorsOf(set).join(', ')],
            ['Names', <code>{spec.template.metadata.name}</code>],
            ['Strategy', spec.strategy?.type || 'AllAtOnce'],
            ['Policy', spec.syncPolicy?.applicationsSync],
            ['Labels', linesOf(pairsOf(metadata.labels))],
            ['Created', <RelativeTime time={metadata.creationTimestamp} />],
          ]}
        />
      </Card>
      {conditions.length > 0 && (
        <Table label="Conditions" columns={COLUMNS} rows={conditions} rowKey={({ type }) => type} />
      )}
    </>
  );
}
