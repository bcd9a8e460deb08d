import { Minus, Plus, SquareArrowOutUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { ExternalLink, lookOf, StatusIcon, webUrl } from '../../ui/index.ts';
import { tally } from '../resources/filter.ts';
import { KindIcon } from '../resources/kind-icon.tsx';
import { notesOn } from '../resources/notes.ts';
import { HEALTH_ORDER, urgencyOf, type Resource } from '../resources/resource.ts';
import { pluralOf } from '../../wording.ts';
import type { GroupBranch } from './branches.ts';
import { NODE_HEIGHT, placeOf } from './geometry.ts';
import type { Cell } from './layout.ts';

interface NodeProps {
  cell: Cell;
  width: number;
  isCurrent: boolean;
  onFocus: () => void;
  onActivate: () => void;
  onToggle: () => void;
}

export function GraphNode({ cell, width, isCurrent, onFocus, onActivate, onToggle }: NodeProps): ReactNode {
  const { branch, isOpen } = cell;
  const isResource = 'resource' in branch;
  // A closed node stands for all that it hides.
  const own = isResource ? urgencyOf(branch.resource) : Infinity;
  const urgency = isOpen ? own : branch.urgency;
  const classes = [
    'graph-node',
    urgency < Infinity && `graph-node-marked tone-${lookOf(HEALTH_ORDER[urgency] ?? 'OutOfSync').tone}`,
    !isResource && 'graph-node-group',
    isResource && branch.resource.health?.status === 'Missing' && 'graph-node-absent',
    isResource && !branch.isMatch && 'graph-node-passed',
  ];
  return (
    <div
      role="treeitem"
      aria-level={cell.column + 1}
      aria-posinset={cell.position}
      aria-setsize={cell.siblings}
      aria-expanded={isOpen}
      tabIndex={isCurrent ? 0 : -1}
      className={classes.filter(Boolean).join(' ')}
      style={{ ...placeOf(cell, width), width, height: NODE_HEIGHT }}
      onFocus={onFocus}
      onClick={({ target }) => {
        const part = target instanceof Element ? target.closest('a, .graph-toggle') : null;
        if (!part) onActivate();
        else if (part.matches('.graph-toggle')) onToggle();
      }}
    >
      {isResource ? <ResourceFace resource={branch.resource} /> : <GroupFace group={branch} />}
      {isOpen !== undefined && (
        <span className="graph-toggle" title={isOpen ? 'Collapse' : 'Expand'} aria-hidden>
          {isOpen ? <Minus /> : <Plus />}
        </span>
      )}
    </div>
  );
}

function ResourceFace({ resource }: { resource: Resource }): ReactNode {
  const { kind, name, health, managed, live } = resource;
  const url = live?.networkingInfo?.externalURLs?.find(webUrl);
  const notes = [kind, ...notesOn(resource)].join(' · ');
  return (
    <>
      <KindIcon kind={kind} />
      <div className="grow app-lines" title={[name, notes, health?.message].filter(Boolean).join('\n')}>
        <div className="graph-name">{name}</div>
        <div>{notes}</div>
      </div>
      {url && (
        <ExternalLink href={url} tabIndex={-1} title={url} aria-label={`Open ${url}`}>
          <SquareArrowOutUpRight />
        </ExternalLink>
      )}
      {health?.status && <StatusIcon value={health.status} />}
      {managed?.status && <StatusIcon value={managed.status} />}
    </>
  );
}

function GroupFace({ group: { kind, isIdle, children } }: { group: GroupBranch }): ReactNode {
  const members = children.map(({ resource }) => resource);
  const counts = new Map([...tally(members, 'health'), ...tally(members, 'sync')]);
  const statuses = [...HEALTH_ORDER.slice(0, -1), 'OutOfSync', 'Healthy', 'Synced'].filter((status) =>
    counts.has(status),
  );
  const notes = statuses.map((status) => `${counts.get(status)?.toLocaleString() ?? ''} ${status}`).join(' · ');
  return (
    <>
      <KindIcon kind={kind} />
      <div className="grow app-lines" title={notes}>
        <div className="graph-name">
          {members.length.toLocaleString()} {pluralOf(kind)}
        </div>
        <div>{isIdle ? 'Without pods' : notes}</div>
      </div>
    </>
  );
}
