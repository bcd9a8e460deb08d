import type { ReactNode } from 'react';
import { Status } from '../../ui/index.ts';
import { countsOf, facet } from './facets.ts';
import { toggling } from './filter.ts';
import type { Filtering } from './filtering.ts';

export const STATUSES = {
  health: ['Healthy', 'Progressing', 'Degraded', 'Suspended', 'Missing', 'Unknown'],
  sync: ['Synced', 'OutOfSync', 'Unknown'],
};

/** The count of each status that occurs, as a switch that filters by it. */
export function StatusChips({
  name,
  filter,
  change,
  rowsExcept,
}: Filtering & { name: keyof typeof STATUSES }): ReactNode {
  const counts = countsOf(name, rowsExcept(name));
  const chosen = filter.chosen[name];
  return (
    <div className="fleet-chips" role="group" aria-label={facet(name).label}>
      {[...new Set([...STATUSES[name].filter((status) => counts.has(status)), ...chosen])].map((status) => (
        <button
          key={status}
          type="button"
          className="fleet-chip"
          aria-pressed={chosen.includes(status)}
          onClick={() => change(toggling(filter, name, status))}
        >
          <Status value={status} /> <strong>{(counts.get(status) ?? 0).toLocaleString()}</strong>
        </button>
      ))}
    </div>
  );
}
