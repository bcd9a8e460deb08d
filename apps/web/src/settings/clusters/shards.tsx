import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Loadable, useApi } from '../../api/index.ts';
import { Badge, type Column, Notice, Table } from '../../ui/index.ts';

export const EVERY_MS = 5000;

/** One replica's share of a cluster. */
export interface Shard {
  server: string;
  replica: string;
  apps: number;
  load: number;
}

interface Shards {
  items?: Shard[] | null;
  replicas?: { name: string; isCoordinator?: boolean }[] | null;
}

export function useShards(): Loadable<Shards> {
  return useApi('/api/v1/shards', { everyMs: EVERY_MS });
}

export function totalOf(shards: readonly Shard[], what: 'apps' | 'load'): number {
  return shards.reduce((sum, shard) => sum + shard[what], 0);
}

export function Owner({ name }: { name: string }): ReactNode {
  return name ? (
    <span className="mono">{name}</span>
  ) : (
    <Badge tone="warning" icon={TriangleAlert}>
      No owner
    </Badge>
  );
}

export function Load({ points, of }: { points: number; of: number }): ReactNode {
  return (
    <div className="row cell-actions">
      <div className="settings-load" aria-hidden>
        <div style={{ width: `${(100 * points) / (of || 1)}%` }} />
      </div>
      {points.toLocaleString()}
    </div>
  );
}

/** What each of the named replicas has of these shares. */
export function Replicas({ names, shards }: { names: readonly string[]; shards: readonly Shard[] }): ReactNode {
  const of = (name: string): Shard[] => shards.filter(({ replica }) => replica === name);
  const columns: Column<string>[] = [
    { header: 'Replica', cell: (name) => <Owner name={name} /> },
    { header: 'Clusters', align: 'right', cell: (name) => of(name).length },
    { header: 'Applications', align: 'right', cell: (name) => totalOf(of(name), 'apps').toLocaleString() },
    { header: 'Load', cell: (name) => <Load points={totalOf(of(name), 'load')} of={totalOf(shards, 'load')} /> },
  ];
  if (names.length > 0) return <Table label="Replicas" columns={columns} rows={names} rowKey={(name) => name} />;
  return (
    <Notice tone="danger" title="No app-controller is at work">
      Nothing is synced, and every status is stale. Look at the controller’s pods and logs.
    </Notice>
  );
}
