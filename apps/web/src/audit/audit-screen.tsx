import './audit.css';
import type { ReactNode } from 'react';
import { useApi } from '../api/index.ts';
import { useUrlParams } from '../state/url-params.ts';
import { Button, Form, Input, Loaded, Page, Segmented, State, Table } from '../ui/index.ts';
import { CHANGE_COLUMNS, type Entry, HISTORY_COLUMNS } from './entries.tsx';

const EVERY_MS = 5000;

const STREAMS = [
  {
    value: 'audit',
    label: 'Requested changes',
    columns: CHANGE_COLUMNS,
    filters: { actor: 'Who', method: 'Method', application: 'Application', project: 'Project' },
  },
  {
    value: 'history',
    label: 'Application events',
    columns: HISTORY_COLUMNS,
    filters: { type: 'Event', application: 'Application', project: 'Project' },
  },
] as const;

interface EntryPage {
  items?: Entry[] | null;
  continue?: number;
}

export function AuditScreen(): ReactNode {
  const [params, show] = useUrlParams();
  const stream = STREAMS.find(({ value }) => value === params.get('of')) ?? STREAMS[0];
  const names = Object.keys(stream.filters);
  const from = params.get('continue') ?? undefined;
  const query = Object.fromEntries(names.map((name) => [name, params.get(name) ?? undefined]));
  const page = useApi<EntryPage>(`/api/v1/${stream.value}`, {
    query: { ...query, continue: from },
    everyMs: from ? undefined : EVERY_MS,
  });
  const filter = (form: FormData): void =>
    show({
      continue: undefined,
      ...Object.fromEntries(names.map((name) => [name, (form.get(name) as string).trim() || undefined])),
    });
  const toolbar = (
    <>
      <Segmented
        label="Record"
        options={STREAMS}
        value={stream.value}
        onChange={(of) => show({ of, continue: undefined })}
      />
      <Form key={stream.value} className="row audit-filters" onSubmit={filter}>
        {Object.entries(stream.filters).map(([name, label]) => (
          <Input key={name} name={name} aria-label={label} placeholder={label} defaultValue={query[name]} />
        ))}
        <Button type="submit">Filter</Button>
      </Form>
    </>
  );
  return (
    <Page title="Audit" toolbar={toolbar}>
      <Loaded from={page}>
        {({ items, continue: older }) => (
          <>
            {items?.length ? (
              <Table label={stream.label} columns={stream.columns} rows={items} rowKey={({ id }) => id} />
            ) : (
              <State kind="empty" title="No events">
                {older
                  ? 'None of these match. Older ones may.'
                  : 'Filters match whole values, and you see only what your roles cover.'}
              </State>
            )}
            <div className="row">
              {from && <Button onClick={() => show({ continue: undefined })}>Newest</Button>}
              {older !== undefined && <Button onClick={() => show({ continue: String(older) })}>Older</Button>}
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
