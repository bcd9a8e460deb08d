import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { moveFocus } from '../../ui/arrow-keys.ts';
import { Button, Form, SearchInput } from '../../ui/index.ts';
import { Popover } from '../../ui/popover.tsx';
import { countsOf, facet, type FacetName } from './facets.ts';
import { choosing, toggling } from './filter.ts';
import type { Filtering } from './filtering.ts';

const MAX_CHOICES = 100;

type Props = Filtering & { name: FacetName };

export function FacetPicker(props: Props): ReactNode {
  const { label } = facet(props.name);
  const [first, ...more] = props.filter.chosen[props.name];
  return (
    <Popover
      className="fleet-picker"
      role="group"
      aria-label={`Filter by ${label.toLowerCase()}`}
      trigger={(trigger) => (
        <Button className={first ? 'fleet-facet fleet-facet-chosen' : 'fleet-facet'} {...trigger}>
          {first ? <span className="truncate">{`${label}: ${first}`}</span> : label}
          {more.length > 0 && `+${more.length}`}
          <ChevronDown />
        </Button>
      )}
    >
      {() => <Choices {...props} />}
    </Popover>
  );
}

function Choices({ name, filter, change, rowsExcept }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const chosen = filter.chosen[name];
  const counts = countsOf(name, rowsExcept(name));
  const patterns = chosen.filter((value) => !counts.has(value));
  const matching = [...patterns, ...[...counts.keys()].sort()].filter((value) =>
    value.toLowerCase().includes(typed.toLowerCase()),
  );
  const addTyped = (): void => {
    if (typed) change(toggling(filter, name, matching.length === 1 ? (matching[0] ?? typed) : typed));
    setTyped('');
  };
  return (
    <div onKeyDown={(event) => event.key.startsWith('Arrow') && moveFocus(event, 'input, button', 'vertical')}>
      <Form onSubmit={addTyped}>
        <SearchInput label="Find, or enter a pattern" value={typed} onChange={({ target }) => setTyped(target.value)} />
      </Form>
      <div className="fleet-choices">
        {matching.slice(0, MAX_CHOICES).map((value) => (
          <label key={value} className="menu-item" title={value}>
            <input
              type="checkbox"
              checked={chosen.includes(value)}
              onChange={() => change(toggling(filter, name, value))}
            />
            <span className="grow truncate">{value}</span>
            <span className="muted small">{counts.get(value)?.toLocaleString()}</span>
          </label>
        ))}
        {matching.length === 0 && (
          <p className="muted">{typed ? 'Press Enter to filter by this.' : 'No application has one.'}</p>
        )}
        {matching.length > MAX_CHOICES && (
          <p className="muted">Type to find {(matching.length - MAX_CHOICES).toLocaleString()} more.</p>
        )}
      </div>
      {chosen.length > 0 && (
        <Button small variant="ghost" onClick={() => change(choosing(name, []))}>
          Clear
        </Button>
      )}
    </div>
  );
}
