import { useState, type ReactNode } from 'react';
import { Badge, Button, StatusIcon } from '../../ui/index.ts';
import { useApplication } from '../context.ts';
import { useUrlParams } from '../../state/url-params.ts';
import { showNode } from '../params.ts';
import { ResourceName } from '../resources/resource-name.tsx';
import type { Progress, Task, Wave } from './waves.ts';

/** In the order in which a wave's tasks are listed. */
const STATUSES: Record<Progress, string> = {
  failed: 'Failed',
  running: 'Running',
  skipped: 'PruneSkipped',
  done: 'Succeeded',
  pending: 'Pending',
};
const ORDER = Object.keys(STATUSES);

const TASKS_AT_FIRST = 12;

export function WaveList({ waves }: { waves: readonly Wave[] }): ReactNode {
  return (
    <ol className="app-waves" aria-label="Waves">
      {waves.map((wave) => (
        <WaveItem key={`${wave.phase}/${wave.number ?? ''}`} wave={wave} />
      ))}
    </ol>
  );
}

function WaveItem({ wave: { phase, number, progress, tasks } }: { wave: Wave }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const sorted = tasks.toSorted((a, b) => ORDER.indexOf(a.progress) - ORDER.indexOf(b.progress));
  const shown = isWhole ? sorted : sorted.slice(0, TASKS_AT_FIRST);
  const isPruning = tasks.every(({ action }) => action === 'prune');
  return (
    <li>
      <div className="row">
        <StatusIcon value={STATUSES[progress]} />
        <h3 className="grow">{isPruning ? 'Pruning' : number === undefined ? phase : `${phase}, wave ${number}`}</h3>
        <span className="muted small">
          {tasks.filter((task) => task.progress === 'done').length} of {tasks.length} done
        </span>
      </div>
      <ul>
        {shown.map((task) => (
          <TaskItem key={task.key} task={task} />
        ))}
        {shown.length < tasks.length && (
          <li>
            <Button small variant="ghost" onClick={() => setWhole(true)}>
              Show all {tasks.length.toLocaleString()}
            </Button>
          </li>
        )}
      </ul>
    </li>
  );
}

function TaskItem({ task }: { task: Task }): ReactNode {
  const [, show] = useUrlParams();
  const exists = useApplication().resources.some(({ key }) => key === task.key);
  const isPruned = task.action === 'prune' && task.progress === 'done';
  return (
    <li>
      <StatusIcon value={isPruned ? 'Pruned' : STATUSES[task.progress]} />
      <div className={task.progress === 'failed' ? 'grow' : 'grow app-spread'}>
        <button
          type="button"
          className="app-link"
          disabled={!exists}
          onClick={() => show({ operation: undefined, ...showNode(task.key) })}
        >
          <ResourceName of={task} />
        </button>
        {task.message && (
          <p className={task.progress === 'failed' ? 'message-text' : 'grow truncate muted small'} title={task.message}>
            {task.message}
          </p>
        )}
      </div>
      {task.action === 'hook' && <Badge>Hook</Badge>}
    </li>
  );
}
