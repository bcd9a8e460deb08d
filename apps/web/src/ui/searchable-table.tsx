import type { ComponentProps, ReactNode } from 'react';
import { useUrlParams } from '../state/url-params.ts';
import { useFirst } from './show-more.tsx';
import { SearchInput } from './fields.tsx';
import { State } from './state.tsx';
import { Table } from './table.tsx';

const ROWS_AT_ONCE = 100;
/** Fewer rows than this are taken in at a glance. */
const WORTH_SEARCHING = 8;

type SearchableProps<Row> = ComponentProps<typeof Table<Row>> & { textsOf: (row: Row) => (string | undefined)[] };

/** A table of any length. It shows the rows whose texts hold the URL's `search`. */
export function SearchableTable<Row>({ rows, textsOf, ...table }: SearchableProps<Row>): ReactNode {
  const [params, show] = useUrlParams();
  const search = params.get('search') ?? '';
  const found = rows.filter((row) => textsOf(row).some((text) => text?.toLowerCase().includes(search.toLowerCase())));
  const [shown, more] = useFirst(search ? found : rows, ROWS_AT_ONCE);
  return (
    <>
      {(search || rows.length >= WORTH_SEARCHING) && (
        <div className="row">
          <SearchInput
            label={`Search ${table.label.toLowerCase()}`}
            defaultValue={search}
            onChange={({ target }) => show({ search: target.value || undefined })}
          />
        </div>
      )}
      {shown.length > 0 ? <Table {...table} rows={shown} /> : <State kind="empty" title="Nothing matches the search" />}
      {more}
    </>
  );
}
