import { Injectable } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { Bus, BusUnavailable, describeClusters, issueClusterToken, revokeClusterToken } from '@windlass/bus';
import { RemoteFailure, testCluster } from '@windlass/bus';
import { type Cluster, type ClusterInfo, messageOf, redactUrl } from '@windlass/model';
import { normalizeServer } from '@windlass/settings';
import { Owners } from '../applications/owners.ts';
import { Refusal } from '../methods/refusal.ts';
import { within } from '../registry/within.ts';
import type { Registered } from './registered.ts';
import { shownCluster } from './shown.ts';

const LONGEST_PROBE_MS = 5000;

const infoOf = (status: string, message: string): ClusterInfo => ({ connectionState: { status, message } });
const UNWATCHED = infoOf('Unknown', 'it has no applications, so it is not being watched');
const UNOWNED = infoOf('Unknown', 'no app-controller owns it just now, so the status of its applications is stale');

/** Reaches clusters, by way of app-controller. */
@Injectable()
export class ClusterLink {
  constructor(
    private readonly bus: Bus,
    private readonly owners: Owners,
    private readonly applications: ApplicationStore,
  ) {}

  /** The cluster's own status must not become ours: its 401 does not mean that the caller has to log in. */
  test(cluster: Cluster): Promise<ClusterInfo> {
    return this.bus.request(testCluster, { cluster }).catch(blame(cluster, 'cannot connect to'));
  }

  /** As the controller sees them. It asks none of them. */
  async describeAll(clusters: Registered[]): Promise<Cluster[]> {
    const watched = await this.#watched(clusters);
    const shown = this.#counting();
    return clusters.map((cluster) => shown(cluster.value, watched(cluster) ?? UNWATCHED));
  }

  /** One that is not being watched is asked. */
  async describe(cluster: Registered): Promise<Cluster> {
    const info = (await this.#watched([cluster]))(cluster) ?? (await this.#probe(cluster.value));
    return this.shown(cluster.value, info);
  }

  shown(cluster: Cluster, info: ClusterInfo): Cluster {
    return this.#counting()(cluster, info);
  }

  /** The old token is revoked only once the new one is stored, so a failure at any step leaves one that works. */
  async rotateToken(cluster: Cluster, store: (rotated: Cluster) => Promise<void>): Promise<void> {
    const owner = { to: this.#anyReplica() };
    const { bearerToken } = await this.bus
      .request(issueClusterToken, { cluster }, owner)
      .catch(blame(cluster, 'cannot get a new token from'));
    const rotated = { ...cluster, config: { ...cluster.config, bearerToken } };
    await store(rotated);
    await this.bus
      .request(revokeClusterToken, { cluster: rotated, bearerToken: cluster.config.bearerToken ?? '' }, owner)
      .catch(blame(cluster, 'the new token is in use, but the old one still works on'));
  }

  /** One pass over the applications serves any number of clusters. */
  #counting(): (cluster: Cluster, info: ClusterInfo) => Cluster {
    const counts = new Map<string, number>();
    for (const { spec } of this.applications.list()) {
      const { server, name = '' } = spec.destination;
      const key = server ? `server ${normalizeServer(server)}` : `name ${name}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    return (cluster, info) => {
      const keys = [`server ${cluster.server}`, ...(cluster.name ? [`name ${cluster.name}`] : [])];
      return shownCluster(cluster, {
        ...info,
        applicationsCount: keys.reduce((sum, key) => sum + (counts.get(key) ?? 0), 0),
      });
    };
  }

  /** Each owner is asked once. One that does not answer costs only its own clusters their state. */
  async #watched(clusters: Registered[]): Promise<(cluster: Registered) => ClusterInfo | undefined> {
    const infos = new Map<string, ClusterInfo>();
    const byOwner = new Map<string, string[]>();
    for (const { value } of clusters) {
      const [owner] = this.owners.ownersOf(value);
      if (owner) byOwner.set(owner, [...(byOwner.get(owner) ?? []), value.server]);
      else infos.set(value.server, UNOWNED);
    }
    const answers = await Promise.all([...byOwner].map(([to, servers]) => this.#ask(to, servers)));
    for (const { server, info } of answers.flat()) infos.set(server, info);
    return ({ value, invalid }) => (invalid ? infoOf('Failed', invalid.message) : infos.get(value.server));
  }

  async #ask(to: string, servers: string[]): Promise<{ server: string; info: ClusterInfo }[]> {
    try {
      return (await this.bus.request(describeClusters, { servers }, { to })).watched;
    } catch (error) {
      if (!(error instanceof BusUnavailable)) throw error;
      return servers.map((server) => ({ server, info: infoOf('Unknown', error.message) }));
    }
  }

  async #probe(cluster: Cluster): Promise<ClusterInfo> {
    const probe = this.test(cluster).catch((error: unknown) => infoOf('Failed', messageOf(error)));
    return (await within(LONGEST_PROBE_MS, probe)) ?? infoOf('Unknown', 'it has not answered yet');
  }

  #anyReplica(): string {
    const [owner] = this.owners.replicas();
    if (!owner) throw new BusUnavailable('no app-controller is at work just now');
    return owner;
  }
}

function blame({ server }: Cluster, what: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof RemoteFailure)) throw error;
    const code = error.code === 'InvalidArgument' ? error.code : 'FailedPrecondition';
    throw new Refusal(code, `${what} ${redactUrl(server)}: ${error.message}`, { cause: error });
  };
}
