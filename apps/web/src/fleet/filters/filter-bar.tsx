import './filters.css';
import { ListFilter, Search, Star, X } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useCommands } from '../../commands/commands.ts';
import { Button, IconButton, SearchInput } from '../../ui/index.ts';
import { FacetPicker } from './facet-picker.tsx';
import type { FacetName } from './facets.ts';
import { isFiltering, NO_FILTER } from './filter.ts';
import type { Filtering } from './filtering.ts';

const ALWAYS: FacetName[] = ['proj', 'cluster', 'namespace', 'labels'];
const ON_REQUEST: FacetName[] = ['annotations', 'repo', 'targetRevision', 'operation', 'autoSync'];

export function FilterBar(filtering: Filtering): ReactNode {
  const { filter, change } = filtering;
  const search = useRef<HTMLInputElement>(null);
  const [showsAll, setShowsAll] = useState(false);
  const toggleFavourites = (): void => change({ showFavorites: filter.showFavorites ? '' : 'true' });
  const clear = (): void => change(NO_FILTER);
  useCommands('Applications', [
    { title: 'Search', icon: Search, keys: '/', run: () => search.current?.select() },
    {
      title: filter.showFavorites ? 'Show all, not only favourites' : 'Show only favourites',
      icon: Star,
      run: toggleFavourites,
    },
    { title: 'Clear the filters', icon: X, run: clear, disabled: !isFiltering(filter) },
  ]);
  return (
    <div className="fleet-filters row grow" role="search">
      <SearchInput
        ref={search}
        label="Search applications"
        value={filter.search}
        onChange={({ target }) => change({ search: target.value })}
        onKeyDown={({ key, currentTarget }) =>
          (key === 'Enter' || (key === 'Escape' && !filter.search)) && currentTarget.blur()
        }
      />
      {[...ALWAYS, ...ON_REQUEST.filter((name) => showsAll || filter.chosen[name].length > 0)].map((name) => (
        <FacetPicker key={name} name={name} {...filtering} />
      ))}
      <IconButton
        icon={ListFilter}
        label="More filters"
        aria-pressed={showsAll}
        onClick={() => setShowsAll(!showsAll)}
      />
      <IconButton icon={Star} label="Only favourites" aria-pressed={filter.showFavorites} onClick={toggleFavourites} />
      {isFiltering(filter) && (
        <Button variant="ghost" icon={X} onClick={clear}>
          Clear
        </Button>
      )}
    </div>
  );
}
