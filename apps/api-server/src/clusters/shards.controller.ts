import { Controller } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { redactUrl } from '@windlass/model';
import { sharesOf } from '@windlass/placement';
import { Atlas, Roster } from '@windlass/roster';
import { Installation } from '@windlass/settings';
import { Owners } from '../applications/owners.ts';
import type { Call } from '../methods/method.ts';
import { Serves } from '../methods/serves.ts';
import { clusterRights } from './permissions.ts';
import { List, type Shard, type ShardList } from './shards.methods.ts';

/** Answers from the Leases, so it tells the truth when the controllers are in trouble too. */
@Controller()
export class ShardsController {
  constructor(
    private readonly installation: Installation,
    private readonly applications: ApplicationStore,
    private readonly roster: Roster,
    private readonly atlas: Atlas,
    private readonly owners: Owners,
  ) {}

  @Serves(List)
  list({ access }: Call<typeof List>): ShardList {
    const { roster, atlas } = this;
    const visible = this.installation.clusters().filter((cluster) => clusterRights.can(access, 'get', cluster));
    const loads = new Map(atlas.loads(this.applications.list(), roster.measured()).map((load) => [load.id, load]));
    const ownerAt = roster.owners();
    const items = visible.flatMap((cluster): Shard[] => {
      const { server, name, shard: pin } = cluster;
      const clusterLoad = loads.get(atlas.idOf(cluster));
      return (clusterLoad ? sharesOf(clusterLoad, ownerAt) : []).map(({ owner = '', applications, load }) => ({
        server: redactUrl(server),
        name,
        replica: owner,
        apps: applications,
        load,
        pin,
      }));
    });
    const coordinator = roster.coordinator()?.name;
    const replicas = this.owners.replicas().map((name) => ({ name, isCoordinator: name === coordinator }));
    return { items: items.sort(byClusterAndReplica), replicas, epoch: roster.assignment.epoch };
  }
}

function byClusterAndReplica(a: Shard, b: Shard): number {
  return `${a.server} ${a.replica}`.localeCompare(`${b.server} ${b.replica}`);
}
