import { isJsonObject, type JsonObject } from '@windlass/manifest';
import type { ParameterAnnouncement } from '@windlass/model';
import { Plus, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton, Input, SearchInput } from '../../ui/index.ts';
import { useFirst } from '../../ui/show-more.tsx';
import { Control } from '../../form/controls.tsx';
import { useValueAt } from '../../form/draft-context.ts';
import { itemsOf, textOf, type Path } from '../../form/values.ts';
import { ENTRIES, listOf } from '../../form/rows.ts';

const PARAMETERS_AT_FIRST = 12;

/** A list of objects that are told apart by `name`. Setting one to undefined takes it out. */
function useNamed(at: Path): [Map<string, JsonObject>, (name: string, fields: JsonObject | undefined) => void] {
  const [value, setValue] = useValueAt(at);
  const byName = new Map(
    itemsOf(value)
      .filter(isJsonObject)
      .map((item) => [textOf(item.name), item]),
  );
  const set = (name: string, fields: JsonObject | undefined): void => {
    const next = new Map(byName);
    if (fields) next.set(name, { ...byName.get(name), name, ...fields });
    else next.delete(name);
    setValue(next.size > 0 ? [...next.values()] : undefined);
  };
  return [byName, set];
}

/** The chart's values, each of which can be overridden. */
export function HelmParameters({ at, known }: { at: Path; known: { name: string; value?: string }[] }): ReactNode {
  const [overrides, set] = useNamed(at);
  const [search, setSearch] = useState('');
  // Those that are overridden come first, but none moves while it is typed in.
  const [pinned] = useState([...overrides.keys()]);
  const defaults = new Map(known.map(({ name, value }) => [name, value ?? '']));
  const names = [...new Set([...pinned, ...defaults.keys(), ...overrides.keys()])];
  const [shown, more] = useFirst(
    names.filter((name) => name.toLowerCase().includes(search.toLowerCase())),
    PARAMETERS_AT_FIRST,
  );
  return (
    <div className="field" role="group" aria-label="Parameters">
      <span className="form-label">Parameters</span>
      <div className="form-row">
        <SearchInput
          className="grow"
          label="Find or add a parameter"
          value={search}
          onChange={({ target }) => setSearch(target.value.trim())}
        />
        <Button icon={Plus} disabled={!search || names.includes(search)} onClick={() => set(search, { value: '' })}>
          Add
        </Button>
      </div>
      {shown.map((name) => (
        <div key={name} className={overrides.has(name) ? 'form-row form-overridden' : 'form-row'}>
          <code className="grow">{name}</code>
          <Input
            aria-label={name}
            value={overrides.has(name) ? textOf(overrides.get(name)?.value) : (defaults.get(name) ?? '')}
            onChange={({ target }) => set(name, { value: target.value })}
          />
          <IconButton
            icon={Undo2}
            label={`Remove the override of ${name}`}
            disabled={!overrides.has(name)}
            onClick={() => set(name, undefined)}
          />
        </div>
      ))}
      {more}
    </div>
  );
}

const COLLECTIONS = { string: undefined, array: listOf('Item'), map: ENTRIES };

/** Those that the plugin announces, and any others that the source sets. */
export function PluginParameters({ at, known }: { at: Path; known: ParameterAnnouncement[] }): ReactNode {
  const [given, set] = useNamed(at);
  const [atFirst] = useState(given);
  const announced = new Map(known.map((parameter) => [parameter.name ?? '', parameter]));
  return (
    <div className="field-columns">
      {[...new Set([...announced.keys(), ...atFirst.keys()])].map((name) => {
        const { title, tooltip, required, collectionType, string } = announced.get(name) ?? {};
        const type =
          (['array', 'map'] as const).find((each) => each === collectionType || atFirst.get(name)?.[each]) ?? 'string';
        return (
          <Control
            key={name}
            as={COLLECTIONS[type]}
            label={title || name}
            hint={[required && 'Required.', tooltip].filter(Boolean).join(' ')}
            placeholder={string}
            value={given.get(name)?.[type]}
            onChange={(value) => set(name, value === undefined ? undefined : { [type]: value })}
          />
        );
      })}
    </div>
  );
}
