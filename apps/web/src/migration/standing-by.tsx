import type { WriterStatus } from '@windlass/model';
import { CirclePause } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useApi } from '../api/index.ts';

const EVERY_MS = 10_000;

/** Says on every screen why nothing syncs, or that Windlass cannot tell whether it is the only writer. */
export function StandingBy(): ReactNode {
  const { data } = useApi<WriterStatus>('/api/v1/migration/status', { everyMs: EVERY_MS });
  return (
    <div role="status">
      {data?.reason && (
        <p className={`strip ${data.state === 'StandingBy' ? 'tone-paused' : 'tone-warning'}`}>
          <CirclePause />
          <span className="grow">{data.reason}.</span>
          <Link to="/settings/migration">Migration</Link>
        </p>
      )}
    </div>
  );
}
