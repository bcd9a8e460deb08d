import { useQuery } from '@tanstack/react-query';
import type { ResourceStatus } from '@windlass/model';
import type { ReactNode } from 'react';
import { ErrorNotice, StatusIcon } from '../../ui/index.ts';
import type { Row } from '../row.ts';
import { destinationOf } from '../views/row-parts.tsx';
import { inTurns, resourcesOf } from './requests.ts';
import type { Bulk } from './use-bulk.ts';

const MAX_LISTED = 100;

interface Props {
  bulk: Bulk;
  /** Which of their resources the action deletes, if any. */
  deletes?: (resource: ResourceStatus) => boolean;
}

/** The applications that an action will touch, with what will go from each and why it failed. */
export function Affected({ bulk: { remaining, failures, answered }, deletes }: Props): ReactNode {
  const listed = remaining.slice(0, MAX_LISTED);
  const resources = useQuery({
    queryKey: ['resources', ...listed.map(({ key }) => key)],
    queryFn: ({ signal }) => readResources(listed, signal),
    enabled: deletes !== undefined,
    gcTime: 0,
  });
  return (
    <>
      <ul className="item-list" aria-label="Affected applications" tabIndex={0}>
        {listed.map((row) => (
          <li key={row.key}>
            <div className="fleet-line">
              <StatusIcon value={row.sync} />
              <strong>{row.name}</strong>
              <span className="muted truncate">{destinationOf(row)}</span>
            </div>
            {deletes && !resources.error && <Going resources={resources.data?.get(row.key)?.filter(deletes)} />}
            {failures.has(row.key) && <p className="fleet-problem small">{failures.get(row.key)}</p>}
          </li>
        ))}
        {remaining.length > MAX_LISTED && (
          <li className="muted">and {(remaining.length - MAX_LISTED).toLocaleString()} more</li>
        )}
      </ul>
      <ErrorNotice error={resources.error ?? undefined} />
      {answered !== undefined && <progress aria-label="Progress" value={answered} max={remaining.length} />}
    </>
  );
}

function Going({ resources }: { resources: ResourceStatus[] | undefined }): ReactNode {
  if (!resources) return <p className="muted small">Looking for what will go…</p>;
  const names = resources.map(({ kind = '', name = '' }) => `${kind} ${name}`);
  return <p className="muted small">{names.length > 0 ? `Deletes ${names.join(', ')}` : 'Deletes no resource'}</p>;
}

async function readResources(rows: readonly Row[], signal: AbortSignal): Promise<Map<string, ResourceStatus[]>> {
  const resources = new Map<string, ResourceStatus[]>();
  await inTurns(rows, signal, async (row) => void resources.set(row.key, await resourcesOf(row, signal)));
  return resources;
}
