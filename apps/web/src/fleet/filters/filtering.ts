import type { Row } from '../row.ts';
import type { FacetName } from './facets.ts';
import type { Filter, Params } from './filter.ts';

/** What a control needs to show and change the filter. */
export interface Filtering {
  filter: Filter;
  change: (changes: Params) => void;
  /** The rows that pass every filter but this facet's. */
  rowsExcept: (name: FacetName) => Row[];
}
