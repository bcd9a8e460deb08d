import { KubeClient, kubeconfigAccess, RESOURCES } from '@windlass/kube';
import { fieldAt, parseYaml } from '@windlass/manifest';
import { type Cluster, type ClusterConfig, IN_CLUSTER } from '@windlass/model';
import type { Command } from 'commander';
import { CommandFailure } from '../command-failure.ts';
import { kubeconfigOr } from '../connection/kubeconfig.ts';
import { connect } from '../connection/api.ts';
import { say } from '../registry/output.ts';
import { installManager, tokenOf } from './manager-account.ts';
import { CLUSTERS, confirm, type Pairs, recordOf, type SettingFlags, settingsOf } from './settings.ts';

interface AddFlags extends SettingFlags, Pick<Cluster, 'clusterResources' | 'project' | 'shard'> {
  kubeconfig?: string;
  clusterEndpoint: string;
  inCluster?: boolean;
  serviceAccount?: string;
  systemNamespace: string;
  proxyUrl?: string;
  disableCompression?: boolean;
  awsClusterName?: string;
  awsRoleArn?: string;
  awsProfile?: string;
  execCommand?: string;
  execCommandArgs?: string[];
  execCommandEnv?: Pairs;
  execCommandApiVersion?: string;
  execCommandInstallHint?: string;
  upsert?: boolean;
  yes?: boolean;
}

type Address = Pick<Cluster, 'server'> & Pick<ClusterConfig, 'tlsClientConfig'>;

export async function addCluster(command: Command): Promise<void> {
  const [[context = ''], flags] = [command.args, command.opts<AddFlags>()];
  const api = await connect(command);
  // Before anything is made in the cluster: this fails if the login has expired.
  await api.call('GET', CLUSTERS, { query: { name: context } });

  const kubeconfig = kubeconfigOr(flags.kubeconfig);
  const client = KubeClient.fromKubeconfig(kubeconfig, context);
  try {
    const { server, tlsClientConfig } = await addressOf(client, kubeconfig, context, flags);
    const login = programOf(flags) ?? { bearerToken: await managerToken(client, context, flags) };
    const { name = context, clusterResources, project, shard, proxyUrl, disableCompression, upsert } = flags;
    const config = { ...login, tlsClientConfig, proxyUrl, disableCompression };
    const body = { ...settingsOf(flags), server, name, config, clusterResources, project, shard };
    say(`Cluster '${(await api.call<Cluster>('POST', CLUSTERS, { body, query: { upsert } })).server}' added`);
  } finally {
    client.close();
  }
}

async function addressOf(client: KubeClient, kubeconfig: string, context: string, flags: AddFlags): Promise<Address> {
  if (flags.inCluster || flags.clusterEndpoint === 'internal') return { server: IN_CLUSTER };
  if (flags.clusterEndpoint === 'kube-public') return publishedAddress(client);
  const { server, ca, insecure, serverName } = (await kubeconfigAccess(kubeconfig, context)).endpoint;
  const caData = ca && Buffer.from(ca).toString('base64');
  return { server: server.href, tlsClientConfig: { caData, insecure, serverName } };
}

async function publishedAddress(client: KubeClient): Promise<Address> {
  const info = await client.get(RESOURCES.configMap, { namespace: 'kube-public', name: 'cluster-info' });
  const text = fieldAt(info, 'data', 'kubeconfig');
  const [entry] = [typeof text === 'string' && fieldAt(parseYaml(text), 'clusters')].flat();
  const [server, caData] = ['server', 'certificate-authority-data'].map((key) => fieldAt(entry, 'cluster', key));
  if (typeof server !== 'string') throw new CommandFailure('the ConfigMap kube-public/cluster-info names no server');
  return { server, tlsClientConfig: { caData: typeof caData === 'string' ? caData : undefined } };
}

function programOf(flags: AddFlags): ClusterConfig | undefined {
  const { awsClusterName: clusterName, awsRoleArn: roleARN, awsProfile: profile, execCommand: command } = flags;
  if (clusterName) return { awsAuthConfig: { clusterName, roleARN, profile } };
  if (!command) return undefined;
  const { execCommandArgs: args, execCommandApiVersion: apiVersion, execCommandInstallHint: installHint } = flags;
  return { execProviderConfig: { command, args, env: recordOf(flags.execCommandEnv), apiVersion, installHint } };
}

async function managerToken(client: KubeClient, context: string, flags: AddFlags): Promise<string> {
  const { serviceAccount: name, systemNamespace: namespace } = flags;
  if (name) return tokenOf(client, { namespace, name });
  const { namespaces = [] } = settingsOf(flags);
  const reach = namespaces.length > 0 ? namespaces.join(', ') : 'the whole cluster';
  await confirm(`This makes a ServiceAccount in "${context}" with every right in ${reach}. Go on?`, flags);
  return tokenOf(client, await installManager(client, namespace, namespaces));
}
