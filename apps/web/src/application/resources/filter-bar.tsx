import { ChevronDown } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useCommands } from '../../commands/commands.ts';
import { Button, Checkbox, SearchInput, Status } from '../../ui/index.ts';
import { Popover } from '../../ui/popover.tsx';
import { useApplication } from '../context.ts';
import { useUrlParams } from '../../state/url-params.ts';
import { formatFilter, parseFilter, tally, type Facet } from './filter.ts';
import { HEALTH_ORDER, type Resource } from './resource.ts';

const STATUSES: (readonly [Facet, string])[] = [
  ...HEALTH_ORDER.map((status) => ['health', status] as const),
  ['sync', 'OutOfSync'],
  ['sync', 'Synced'],
];

const MENUS = [
  ['kind', 'Kind'],
  ['namespace', 'Namespace'],
] as const;

export function FilterBar({ resources }: { resources: readonly Resource[] }): ReactNode {
  const orphans = useApplication().resources.filter(({ isOrphan }) => isOrphan).length;
  const [params, show] = useUrlParams();
  const filter = parseFilter(params.get('resource') ?? '');
  const search = useRef<HTMLInputElement>(null);
  useCommands('View', [{ title: 'Find a resource', keys: '/', run: () => search.current?.focus() }]);
  const set = (facet: Facet, values: string[]): void =>
    show({ resource: formatFilter({ ...filter, [facet]: values }) || undefined });
  const toggle = (facet: Facet, value: string): void =>
    set(
      facet,
      filter[facet].includes(value) ? filter[facet].filter((each) => each !== value) : [...filter[facet], value],
    );
  const counts = { health: tally(resources, 'health'), sync: tally(resources, 'sync') };
  return (
    <>
      <SearchInput
        ref={search}
        label="Find a resource"
        value={filter.name.join(',')}
        onChange={({ target }) => set('name', target.value.split(',').filter(Boolean))}
      />
      {MENUS.map(([facet, label]) => (
        <FacetMenu
          key={facet}
          label={label}
          counts={tally(resources, facet)}
          chosen={filter[facet]}
          onToggle={(value) => toggle(facet, value)}
        />
      ))}
      {orphans > 0 && (
        <Checkbox
          label={`Orphans (${orphans})`}
          checked={params.get('orphaned') === 'true'}
          onChange={({ target }) => show({ orphaned: target.checked ? 'true' : undefined })}
        />
      )}
      <div className="row app-tallies" role="group" aria-label="Filter by status">
        {STATUSES.map(([facet, status]) => {
          const [count, isOn] = [
            counts[facet === 'sync' ? facet : 'health'].get(status),
            filter[facet].includes(status),
          ];
          return (
            (count !== undefined || isOn) && (
              <Button key={status} small variant="ghost" aria-pressed={isOn} onClick={() => toggle(facet, status)}>
                <Status value={status}>
                  {(count ?? 0).toLocaleString()} {status}
                </Status>
              </Button>
            )
          );
        })}
      </div>
    </>
  );
}

interface FacetProps {
  label: string;
  counts: ReadonlyMap<string, number>;
  chosen: readonly string[];
  onToggle: (value: string) => void;
}

function FacetMenu({ label, counts, chosen, onToggle }: FacetProps): ReactNode {
  const values = [...new Set([...counts.keys(), ...chosen])].sort();
  if (values.length < 2 && chosen.length === 0) return null;
  return (
    <Popover
      role="group"
      aria-label={label}
      trigger={(props) => (
        <Button {...props}>
          {chosen.length === 0 ? label : `${label}: ${chosen.length > 1 ? chosen.length : chosen.join()}`}
          <ChevronDown />
        </Button>
      )}
    >
      {() =>
        values.map((value) => (
          <div key={value} className="app-spread app-facet">
            <Checkbox label={value} checked={chosen.includes(value)} onChange={() => onToggle(value)} />
            <span className="muted small">{counts.get(value) ?? 0}</span>
          </div>
        ))
      }
    </Popover>
  );
}
