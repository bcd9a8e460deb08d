import './views.css';
import type { ReactNode } from 'react';
import { Card, lookOf, Status } from '../../ui/index.ts';
import { countsOf, facet, type FacetName } from '../filters/facets.ts';
import { choosing, type Params } from '../filters/filter.ts';
import { STATUSES } from '../filters/status-chips.tsx';
import type { Row } from '../row.ts';

const CHARTS: FacetName[] = ['health', 'sync', 'proj', 'cluster', 'operation', 'autoSync'];
const MAX_BARS = 10;

interface Props {
  rows: Row[];
  change: (changes: Params) => void;
}

export function Summary(props: Props): ReactNode {
  return (
    <div className="fleet-scroller fleet-ground">
      <div className="fleet-charts">
        {CHARTS.map((name) => (
          <Chart key={name} name={name} {...props} />
        ))}
      </div>
    </div>
  );
}

/** The largest groups, each a bar that leads to its applications. */
function Chart({ name, rows, change }: Props & { name: FacetName }): ReactNode {
  const counts = [...countsOf(name, rows)].sort(([, a], [, b]) => b - a);
  const isStatus = name in STATUSES;
  return (
    <Card title={facet(name).label}>
      <div>
        {counts.slice(0, MAX_BARS).map(([value, count]) => (
          <button
            key={value}
            type="button"
            className={`fleet-bar tone-${isStatus ? lookOf(value).tone : 'info'}`}
            onClick={() => change({ ...choosing(name, [value]), view: 'list' })}
          >
            {isStatus ? <Status value={value} /> : <span className="truncate">{value}</span>}
            <span className="fleet-bar-track">
              <span style={{ width: `${(100 * count) / rows.length}%` }} />
            </span>
            <strong>{count.toLocaleString()}</strong>
          </button>
        ))}
      </div>
      {counts.length > MAX_BARS && <p className="muted">and {(counts.length - MAX_BARS).toLocaleString()} more</p>}
    </Card>
  );
}
