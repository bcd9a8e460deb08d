import { useState, type ReactNode } from 'react';
import { Badge, Checkbox, SearchInput, Segmented, StatusIcon } from '../../ui/index.ts';
import { ResourceName } from '../resources/resource-name.tsx';
import type { Resource } from '../resources/resource.ts';

const SCOPES = [
  { value: 'all', label: 'Everything' },
  { value: 'differing', label: 'Out of sync' },
  { value: 'none', label: 'None' },
] as const;

const SEARCH_FROM = 10;

interface PickerProps {
  resources: readonly Resource[];
  /** Undefined for all. */
  only: ReadonlySet<string> | undefined;
  onChange: (only: ReadonlySet<string> | undefined) => void;
}

export function ResourcePicker({ resources, only, onChange }: PickerProps): ReactNode {
  const [search, setSearch] = useState('');
  const keys = resources.map(({ key }) => key);
  const differing = resources.filter(({ managed }) => managed?.status === 'OutOfSync').map(({ key }) => key);
  const presets = { all: undefined, differing: new Set(differing), none: new Set<string>() };
  const isDiffering = only?.size === differing.length && differing.every((key) => only.has(key));
  const scope = only ? (only.size === 0 ? 'none' : isDiffering ? 'differing' : 'chosen') : 'all';
  const toggle = (toggled: string, isOn: boolean): void => {
    const next = keys.filter((key) => (key === toggled ? isOn : (only?.has(key) ?? true)));
    onChange(next.length === keys.length ? undefined : new Set(next));
  };
  return (
    <>
      <div className="row">
        <Segmented
          label="Resources to sync"
          options={scope === 'chosen' ? [...SCOPES, { value: scope, label: 'Chosen' }] : SCOPES}
          value={scope}
          onChange={(chosen) => onChange(chosen === 'chosen' ? only : presets[chosen])}
        />
        {resources.length >= SEARCH_FROM && (
          <SearchInput
            className="grow"
            label="Find"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        )}
      </div>
      {only && <p className="field-hint">A sync of some resources runs no hooks, and does not enter the history.</p>}
      <ul className="item-list app-picker" aria-label="Resources">
        {resources
          .filter(({ key }) => key.toLowerCase().includes(search.toLowerCase()))
          .map((resource) => (
            <li key={resource.key} className="app-spread">
              <Checkbox
                label={<ResourceName of={resource} />}
                checked={only?.has(resource.key) ?? true}
                onChange={({ target }) => toggle(resource.key, target.checked)}
              />
              {resource.managed?.requiresPruning ? (
                <Badge tone="warning">Leftover</Badge>
              ) : (
                <StatusIcon value={resource.managed?.status} />
              )}
            </li>
          ))}
      </ul>
    </>
  );
}
