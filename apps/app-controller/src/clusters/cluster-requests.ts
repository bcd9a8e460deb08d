import { Controller } from '@nestjs/common';
import { describeClusters, Handles, issueClusterToken, revokeClusterToken, testCluster } from '@windlass/bus';
import type { InputOf, OutputOf } from '@windlass/bus';
import { discover, KubeClient } from '@windlass/kube';
import { messageOf, timestamp, type Cluster, type ClusterInfo, type ConnectionState } from '@windlass/model';
import { Membership } from '../ownership/membership.ts';
import { ApiCatalog } from './api-catalog.ts';
import type { ClusterView } from './cluster-view.ts';
import { Clusters } from './clusters.ts';
import { issueToken, revokeToken } from './manager-tokens.ts';

/** What api-server asks about clusters. The caller has been authorised by then. */
@Controller()
export class ClusterRequests {
  constructor(
    private readonly clusters: Clusters,
    private readonly membership: Membership,
  ) {}

  @Handles(testCluster)
  async test({ cluster }: InputOf<typeof testCluster>): Promise<ClusterInfo> {
    const { kubeVersion, apiVersions } = new ApiCatalog(await using(cluster, discover));
    return { connectionState: stateOf('Successful'), serverVersion: kubeVersion, apiVersions };
  }

  @Handles(describeClusters)
  describe({ servers }: InputOf<typeof describeClusters>): OutputOf<typeof describeClusters> {
    const wanted = new Set(servers);
    const views = this.clusters.views.filter(({ cluster }) => wanted.has(cluster.server));
    return { watched: views.map((view) => ({ server: view.cluster.server, info: infoOf(view) })) };
  }

  @Handles(issueClusterToken)
  async issue({ cluster }: InputOf<typeof issueClusterToken>): Promise<OutputOf<typeof issueClusterToken>> {
    const test = (bearerToken: string): Promise<unknown> =>
      this.test({ cluster: { ...cluster, config: { ...cluster.config, bearerToken } } });
    const current = cluster.config.bearerToken ?? '';
    return { bearerToken: await using(cluster, (client) => issueToken(this.membership.guard(client), current, test)) };
  }

  @Handles(revokeClusterToken)
  async revoke({
    cluster,
    bearerToken,
  }: InputOf<typeof revokeClusterToken>): Promise<OutputOf<typeof revokeClusterToken>> {
    await using(cluster, (client) => revokeToken(this.membership.guard(client), bearerToken));
    return {};
  }
}

function using<Result>(cluster: Cluster, work: (client: KubeClient) => Promise<Result>): Promise<Result> {
  const client = KubeClient.forCluster(cluster);
  return work(client).finally(() => client.close());
}

function stateOf(status: string, message = ''): ConnectionState {
  return { status, message, attemptedAt: timestamp(Date.now()) };
}

function infoOf(view: ClusterView): ClusterInfo {
  const { catalog, error } = view.discovered;
  const { connected, kubeVersion, kinds } = view.health;
  const trouble = error ? stateOf('Failed', messageOf(error)) : stateOf('Unknown', 'no kind has been listed yet');
  return {
    connectionState: connected ? stateOf('Successful') : trouble,
    serverVersion: kubeVersion,
    apiVersions: catalog?.apiVersions,
    cacheInfo: { resourcesCount: view.index.size, apisCount: kinds, lastCacheSyncTime: timestamp(view.openedAt) },
  };
}
