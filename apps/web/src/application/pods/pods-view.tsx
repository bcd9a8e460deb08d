import './pods.css';
import type { HostResourceInfo } from '@windlass/model';
import type { ReactNode } from 'react';
import { moveFocus } from '../../ui/arrow-keys.ts';
import { Badge, Card, lookOf, Segmented } from '../../ui/index.ts';
import { useApplication } from '../context.ts';
import { useUrlParams } from '../../state/url-params.ts';
import { showNode } from '../params.ts';
import { notesOn } from '../resources/notes.ts';
import { ResourceName } from '../resources/resource-name.tsx';
import type { ViewProps } from '../resources/resource-views.tsx';
import { useFirst } from '../../ui/show-more.tsx';
import { counted } from '../../wording.ts';
import { podGroupsOf, type PodGroup } from './pod-groups.ts';

const GROUPINGS = [
  { value: 'node', label: 'By node' },
  { value: 'parentResource', label: 'By parent' },
  { value: 'topLevelResource', label: 'By workload' },
] as const;

const GROUPS_AT_FIRST = 48;

/** Amounts come in thousandths. */
const UNITS = new Map([
  ['cpu', { label: 'CPU', size: 1000, unit: 'cores' }],
  ['memory', { label: 'Memory', size: 1000 * 2 ** 30, unit: 'GiB' }],
]);

export function PodsView({ resources, matches }: ViewProps): ReactNode {
  const [params, show] = useUrlParams();
  const { value } = GROUPINGS.find((each) => each.value === params.get('podSortMode')) ?? GROUPINGS[0];
  const [groups, more] = useFirst(podGroupsOf(resources, resources.filter(matches), value), GROUPS_AT_FIRST);
  return (
    <div className="page-body stack">
      <Segmented
        label="Group pods"
        options={GROUPINGS}
        value={value}
        onChange={(podSortMode) => show({ podSortMode })}
      />
      <div className="pods-cards">
        {groups.map((group) => (
          <PodCard key={group.id} group={group} />
        ))}
      </div>
      {more}
    </div>
  );
}

function PodCard({ group }: { group: PodGroup }): ReactNode {
  const [, show] = useUrlParams();
  const host = useApplication().tree.data?.hosts?.find(({ name }) => name === group.id);
  const labels = Object.entries(host?.labels ?? {});
  return (
    <Card title={<ResourceName of={group} />} actions={<Badge>{counted(group.pods.length, 'pod')}</Badge>}>
      {host?.resourcesInfo?.map((info) => (
        <Requests key={info.resourceName} info={info} />
      ))}
      {labels.length > 0 && (
        <div className="row">
          {labels.map(([key, text]) => (
            <Badge key={key}>{`${key}=${text}`}</Badge>
          ))}
        </div>
      )}
      <div
        className="pods"
        role="toolbar"
        aria-label={`Pods of ${group.name}`}
        onKeyDown={(event) => moveFocus(event, 'button', 'horizontal')}
      >
        {group.pods.map((pod, index) => {
          const { tone, icon: Icon } = lookOf(pod.health?.status);
          const label = [pod.name, pod.health?.status, ...notesOn(pod)].filter(Boolean).join(' · ');
          return (
            <button
              key={pod.key}
              type="button"
              className={`tone-${tone}`}
              tabIndex={index === 0 ? 0 : -1}
              title={label}
              aria-label={label}
              onClick={() => show(showNode(pod.key))}
            >
              <Icon />
            </button>
          );
        })}
      </div>
    </Card>
  );
}

function Requests({ info }: { info: HostResourceInfo }): ReactNode {
  const { resourceName = '', requestedByApp = 0, requestedByNeighbors = 0, capacity = 1 } = info;
  const { label = resourceName, size = 1000, unit = '' } = UNITS.get(resourceName) ?? {};
  const amount = (thousandths: number): string =>
    (thousandths / size).toLocaleString('en', { maximumFractionDigits: 2 });
  return (
    <div className="small">
      <div className="app-spread">
        {label}
        <span className="muted">
          {amount(requestedByApp)} here + {amount(requestedByNeighbors)} others, of {amount(capacity)} {unit}
        </span>
      </div>
      <div className="pods-meter">
        <span style={{ width: `${(100 * requestedByApp) / capacity}%` }} />
        <span style={{ width: `${(100 * requestedByNeighbors) / capacity}%` }} />
      </div>
    </div>
  );
}
