import type { Command } from 'commander';
import { connect } from '../connection/api.ts';
import { type Layout, printList } from '../registry/output.ts';

interface Shard {
  server: string;
  name: string;
  replica: string;
  apps: number;
  load: number;
  pin?: number;
}

const LAYOUT: Layout<Shard> = {
  columns: {
    SERVER: ({ server }) => server,
    NAME: ({ name }) => name,
    REPLICA: ({ replica }) => replica || '(no owner)',
    APPS: ({ apps }) => apps,
    LOAD: ({ load }) => load,
    PIN: ({ pin }) => pin,
  },
};

export async function listShards(command: Command): Promise<void> {
  const { items } = await (await connect(command)).call<{ items?: Shard[] | null }>('GET', '/api/v1/shards');
  printList(command.opts<{ output: string }>().output, items ?? [], LAYOUT);
}
