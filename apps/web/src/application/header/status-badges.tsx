import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, Status } from '../../ui/index.ts';
import { useApplication } from '../context.ts';
import { useUrlParams } from '../../state/url-params.ts';
import { SHOW } from '../params.ts';
import { counted } from '../../wording.ts';
import { toneOf } from './conditions-dialog.tsx';

export function StatusBadges(): ReactNode {
  const { metadata, status: { health, sync, conditions = [] } = {} } = useApplication().app;
  const [, show] = useUrlParams();
  const tone = conditions.some((condition) => toneOf(condition) === 'danger') ? 'danger' : 'warning';
  return (
    <div className="row app-badges" role="group" aria-label="Status">
      <Status badge value={health?.status} />
      <Status badge value={sync?.status} />
      {metadata.deletionTimestamp && <Status badge value="Deleting" />}
      {conditions.length > 0 && (
        <button type="button" onClick={() => show(SHOW.conditions)}>
          <Badge tone={tone} icon={TriangleAlert}>
            {counted(conditions.length, 'condition')}
          </Badge>
        </button>
      )}
    </div>
  );
}
