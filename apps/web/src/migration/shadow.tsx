import type { Disagreement, ShadowReport } from '@windlass/model';
import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { api, useAction } from '../api/index.ts';
import { applicationPage } from '../paths.ts';
import { Button, type Column, ErrorState, Notice, Table } from '../ui/index.ts';

const COLUMNS: Column<Disagreement>[] = [
  { header: 'Application', width: '25%', cell: ({ app }) => <Link to={pageOf(app)}>{app}</Link> },
  { header: 'Disagreement', cell: ({ reason }) => reason },
];

/** It renders the whole fleet, so it runs only when asked to. */
export function Shadow(): ReactNode {
  const [report, setReport] = useState<Partial<ShadowReport>>();
  const { run, pending, error } = useAction(() => api.get<Partial<ShadowReport>>('/api/v1/migration/shadow'), {
    onDone: setReport,
  });
  return (
    <>
      <div className="row">
        <p className="muted grow">
          Renders and compares every application, and lists where the recorded status says otherwise. It writes nothing.
        </p>
        <Button variant="primary" icon={Play} busy={pending} onClick={() => run()}>
          Run
        </Button>
      </div>
      {error ? <ErrorState error={error} /> : report && <Report {...report} />}
    </>
  );
}

function Report({ compared = 0, disagreements = [] }: Partial<ShadowReport>): ReactNode {
  const { length } = disagreements;
  return (
    <>
      <Notice tone={length > 0 ? 'warning' : 'success'}>
        Windlass agrees on {compared - length} of {compared} applications.
      </Notice>
      {length > 0 && <Table label="Disagreements" columns={COLUMNS} rows={disagreements} rowKey={({ app }) => app} />}
    </>
  );
}

function pageOf(app: string): string {
  const [name = '', namespace] = app.split('/').reverse();
  return applicationPage({ namespace, name });
}
