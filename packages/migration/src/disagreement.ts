// Where Windlass's own verdict on an application departs from the status that is recorded on it.
import { describeRef } from '@windlass/manifest';
import {
  revisionsOf,
  type Application,
  type ApplicationStatus,
  type HealthStatusCode,
  type ResourceStatus,
  type SyncStatusCode,
} from '@windlass/model';

const MOST_OBJECTS_NAMED = 5;

export type Opinion =
  | { sync: 'Unknown'; cause: string }
  | {
      sync: Exclude<SyncStatusCode, 'Unknown'>;
      health: HealthStatusCode;
      resources: readonly ResourceStatus[];
      revisions: readonly string[];
    };

type Verdict = Exclude<Opinion, { sync: 'Unknown' }>;

/** Nothing if they agree. That neither can compare the application is agreement too. */
export function disagreementOn({ status = {}, operation }: Application, opinion: Opinion): string | undefined {
  const recorded = status.sync?.status || 'Unknown';
  if (opinion.sync === 'Unknown') {
    return recorded === 'Unknown'
      ? undefined
      : `recorded ${recorded}, but Windlass cannot compare it: ${opinion.cause}`;
  }
  const health = status.health?.status || 'Unknown';
  const points = [
    ...(recorded === opinion.sync ? [] : [`recorded ${recorded}, but Windlass finds ${opinion.sync}`]),
    ...(health === opinion.health ? [] : [`recorded ${health}, but Windlass finds ${opinion.health}`]),
    ...(recorded === 'Unknown' ? [] : objectPoints(status.resources ?? [], opinion.resources)),
  ];
  if (points.length === 0) return undefined;
  return [...points, ...newerRevision(status, opinion), ...(operation ? ['a sync is under way'] : [])].join('; ');
}

function objectPoints(recorded: readonly ResourceStatus[], found: readonly ResourceStatus[]): string[] {
  const [theirs, ours] = [statusesOf(recorded), statusesOf(found)];
  const points = [...new Set([...theirs.keys(), ...ours.keys()])].sort().flatMap((name) => {
    const [before, now] = [theirs.get(name), ours.get(name)];
    if (before === now) return [];
    return `${name} is ${before ? `recorded ${before}` : 'not recorded'}, but ${now ? `found ${now}` : 'not found'}`;
  });
  const more = points.length - MOST_OBJECTS_NAMED;
  return [...points.slice(0, MOST_OBJECTS_NAMED), ...(more > 0 ? [`and ${more} more`] : [])];
}

/** Hooks have no sync status, and come and go. */
function statusesOf(resources: readonly ResourceStatus[]): Map<string, string> {
  return new Map(
    resources.flatMap(({ group = '', kind = '', namespace = '', name = '', status, hook }) =>
      status && !hook ? [[describeRef({ group, kind, namespace, name }), status]] : [],
    ),
  );
}

function newerRevision({ sync }: ApplicationStatus, { revisions }: Verdict): string[] {
  const [recorded, newest] = [revisionsOf(sync), revisions].map((list) => list.filter(Boolean).join(', '));
  return recorded && newest && recorded !== newest ? [`the record is of ${recorded}, and the newest is ${newest}`] : [];
}
