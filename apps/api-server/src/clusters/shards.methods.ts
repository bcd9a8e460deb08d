import { boolean, int64, messagesIn, optional, pointer, string, written } from '@windlass/model/wire';
import { z } from 'zod';
import { signedIn } from '../access/permission.ts';
import { methodsOf } from '../methods/method.ts';

const message = messagesIn('shard');
const method = methodsOf('shard.ShardService');

/** One replica's share of one cluster. */
export const Shard = message('Shard', {
  server: written(1, string),
  name: written(2, string),
  /** Empty for a share that has no owner just now. */
  replica: written(3, string),
  apps: written(4, int64),
  load: written(5, int64),
  /** The `shard` of the cluster's Secret. */
  pin: pointer(6, int64),
});
export type Shard = z.infer<typeof Shard>;

export const ShardReplica = message('ShardReplica', {
  name: written(1, string),
  isCoordinator: optional(2, boolean),
});

export const ShardList = message('ShardList', {
  items: written(1, z.array(Shard)),
  replicas: written(2, z.array(ShardReplica)),
  epoch: written(3, int64),
});
export type ShardList = z.infer<typeof ShardList>;

export const List = method('List', {
  route: { verb: 'GET', path: '/api/v1/shards' },
  input: message('ShardQuery', {}),
  output: ShardList,
  permission: signedIn,
});
