import type { Application, ResourceStatus } from '@windlass/model';
import { api, path, type Query } from '../../api/index.ts';
import type { Row } from '../row.ts';

/** Leaves a browser on HTTP/1.1 connections for the stream and for the user. */
const AT_ONCE = 4;

export interface SyncChoices {
  prune: boolean;
  dryRun: boolean;
  applyOnly: boolean;
}

const routeOf = ({ name }: Row): string => path`/api/v1/applications/${name}`;

export function sync(row: Row, { prune, dryRun, applyOnly }: SyncChoices): Promise<unknown> {
  const strategy = applyOnly ? { apply: {} } : undefined;
  return api.post(`${routeOf(row)}/sync`, { appNamespace: row.namespace, prune, dryRun, strategy });
}

export function refresh(row: Row, isHard: boolean): Promise<unknown> {
  const query = { appNamespace: row.namespace, refresh: isHard ? 'hard' : 'normal', fields: 'metadata.name' };
  return api.get(routeOf(row), { query });
}

export function remove(row: Row, how: Query): Promise<unknown> {
  return api.delete(routeOf(row), { query: { appNamespace: row.namespace, ...how } });
}

export async function resourcesOf(row: Row, signal: AbortSignal): Promise<ResourceStatus[]> {
  const query = { name: row.name, appNamespace: row.namespace, fields: 'items.status.resources' };
  const { items } = await api.get<{ items?: Pick<Application, 'status'>[] }>('/api/v1/applications', { query, signal });
  return items?.[0]?.status?.resources ?? [];
}

/** Visits a few rows at a time. Once aborted it starts no more. */
export async function inTurns(
  rows: readonly Row[],
  signal: AbortSignal,
  visit: (row: Row) => Promise<void>,
): Promise<void> {
  const waiting = rows.values();
  const work = async (): Promise<void> => {
    for (const row of waiting) if (!signal.aborted) await visit(row);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}
