import type {
  Application,
  ApplicationCondition,
  Cluster,
  HealthStatusCode,
  OperationPhase,
  SyncStatusCode,
} from '@windlass/model';

/** Argo CD's words, which its links use as filter values. */
const OPERATIONS = new Map(
  Object.entries({
    Running: 'Syncing',
    Terminating: 'Syncing',
    Succeeded: 'Sync OK',
    Failed: 'Sync failed',
    Error: 'Sync error',
  } satisfies Record<OperationPhase, string>),
);

const IN_CLUSTER = { name: 'in-cluster', server: 'https://kubernetes.default.svc' };

export type ClusterName = Pick<Cluster, 'name' | 'server'>;

/** An application as the fleet shows it: flat, and worked out once for each change. */
export interface Row {
  key: string;
  name: string;
  namespace: string;
  project: string;
  health: HealthStatusCode;
  sync: SyncStatusCode;
  operation: string;
  phase: OperationPhase | undefined;
  isDeleting: boolean;
  isAutomated: boolean;
  /** Its name, or its URL if that is not known. */
  cluster: string;
  server: string;
  targetNamespace: string;
  repos: string[];
  targetRevisions: string[];
  /** The first source's chart, or its repository and folder. */
  source: string;
  labels: Record<string, string>;
  annotations: Record<string, string>;
  createdAt: string;
  syncedAt: string;
  /** The first thing that is wrong, in the server's words. */
  problem: string | undefined;
  conditions: ApplicationCondition[] | undefined;
  /** What the search box looks in. */
  text: string;
}

export function keyOf({ metadata }: Application): string {
  return `${metadata.namespace}/${metadata.name}`;
}

export function rowOf(application: Application, clusters: readonly ClusterName[]): Row {
  const { metadata, spec, status = {} } = application;
  const sources = spec.sources?.length ? spec.sources : [spec.source ?? []].flat();
  const { name, server, namespace: targetNamespace = '' } = spec.destination;
  const known = [...clusters, IN_CLUSTER].find((each) => (server ? each.server === server : each.name === name));
  const state = status.operationState;
  const automated = spec.syncPolicy?.automated;
  const row = {
    key: keyOf(application),
    name: metadata.name,
    namespace: metadata.namespace,
    project: spec.project || 'default',
    health: status.health?.status || 'Unknown',
    sync: status.sync?.status || 'Unknown',
    operation: OPERATIONS.get(state?.phase ?? '') ?? 'Unknown',
    phase: state?.phase,
    isDeleting: Boolean(metadata.deletionTimestamp),
    isAutomated: automated !== undefined && automated.enabled !== false,
    cluster: known?.name || name || server || '',
    server: server || known?.server || '',
    targetNamespace,
    repos: [...new Set(sources.map(({ repoURL }) => repoURL))],
    targetRevisions: [...new Set(sources.map(({ targetRevision }) => targetRevision || 'HEAD'))],
    source: sources[0] ? shortSource(sources[0]) : '',
    labels: metadata.labels ?? {},
    annotations: metadata.annotations ?? {},
    createdAt: metadata.creationTimestamp ?? '',
    syncedAt: state?.finishedAt ?? '',
    problem: problemOf(status),
    conditions: status.conditions,
  };
  return { ...row, text: [row.name, row.project, row.cluster, targetNamespace, row.source].join(' ').toLowerCase() };
}

function shortSource({ repoURL, path, chart }: NonNullable<Application['spec']['source']>): string {
  if (chart) return chart;
  const repository =
    repoURL
      .split(/[/:]/)
      .findLast(Boolean)
      ?.replace(/\.git$/, '') ?? '';
  return path && path !== '.' ? `${repository}/${path}` : repository;
}

function problemOf({
  conditions,
  operationState: state,
  sync,
}: NonNullable<Application['status']>): string | undefined {
  const hasFailed = (state?.phase === 'Failed' || state?.phase === 'Error') && sync?.status !== 'Synced';
  return conditions?.find(({ type }) => type.endsWith('Error'))?.message ?? (hasFailed ? state.message : undefined);
}
