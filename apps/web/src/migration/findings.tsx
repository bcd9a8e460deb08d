import type { MigrationCheck, MigrationFinding, MigrationVerdict } from '@windlass/model';
import { CircleCheck, CircleX, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useApi } from '../api/index.ts';
import { Badge, type Column, Loaded, Segmented, State, Table, type Tone } from '../ui/index.ts';

const VERDICTS: Record<MigrationVerdict, { label: string; tone: Tone; icon: LucideIcon }> = {
  unsupported: { label: 'Unsupported', tone: 'danger', icon: CircleX },
  different: { label: 'Different', tone: 'warning', icon: TriangleAlert },
  same: { label: 'Same', tone: 'success', icon: CircleCheck },
};

const MOST_PLACES_SHOWN = 3;

const COLUMNS: Column<MigrationFinding>[] = [
  { header: 'Verdict', width: '1%', cell: ({ verdict }) => <Verdict verdict={verdict} /> },
  { header: 'Kind', width: '1%', cell: ({ kind }) => kind },
  { header: 'Name', cell: ({ name }) => <span className="mono">{name}</span> },
  { header: 'Used in', cell: ({ usedIn = [] }) => <Places places={usedIn} /> },
  { header: 'Reason', width: '45%', cell: ({ reason }) => reason },
];

const NOTHING = { title: 'Nothing in use relies on Windlass', hint: 'Argo CD can take over as it is.' };

export function Findings({ back }: { back: boolean }): ReactNode {
  const check = useApi<Partial<MigrationCheck>>('/api/v1/migration/check', { query: { back } });
  return (
    <>
      <p className="muted">
        {back
          ? 'What Argo CD would ignore, or take otherwise, if it took this installation back.'
          : 'How each thing that this installation uses fares under Windlass.'}
      </p>
      <Loaded from={check} empty={{ when: ({ items }) => !items?.length, ...NOTHING }}>
        {({ items = [] }) => <FilteredFindings findings={items} />}
      </Loaded>
    </>
  );
}

function FilteredFindings({ findings }: { findings: MigrationFinding[] }): ReactNode {
  const [search, setSearch] = useSearchParams();
  const having = (value: string): MigrationFinding[] =>
    findings.filter(({ verdict }) => value === 'all' || verdict === value);
  const options = Object.entries({ all: { label: 'All' }, ...VERDICTS }).map(([value, { label }]) => ({
    value,
    label: `${label} (${having(value).length})`,
  }));
  const chosen = options.find(({ value }) => value === search.get('verdict'))?.value ?? 'all';
  const rows = having(chosen);
  return (
    <>
      <div className="row">
        <Segmented
          label="Verdict"
          options={options}
          value={chosen}
          onChange={(verdict) => setSearch({ ...Object.fromEntries(search), verdict }, { replace: true })}
        />
      </div>
      {rows.length > 0 ? (
        <Table label="Findings" columns={COLUMNS} rows={rows} rowKey={({ kind, name }) => `${kind} ${name}`} />
      ) : (
        <State kind="empty" title="Nothing has this verdict" />
      )}
    </>
  );
}

function Verdict({ verdict }: { verdict: MigrationVerdict }): ReactNode {
  const { label, ...look } = VERDICTS[verdict];
  return <Badge {...look}>{label}</Badge>;
}

function Places({ places }: { places: string[] }): ReactNode {
  const more = places.length - MOST_PLACES_SHOWN;
  return (
    <span className="muted" title={places.join(', ')}>
      {places.slice(0, MOST_PLACES_SHOWN).join(', ')}
      {more > 0 && ` and ${more} more`}
    </span>
  );
}
