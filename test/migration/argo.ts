// What Argo CD leaves in a cluster, without Argo CD itself.
import { expect } from '@jest/globals';
import { ANNOTATIONS, FIELD_MANAGER } from '@windlass/model';
import { RESOURCES } from '@windlass/kube';
import { eventually } from '../support/index.ts';

export const CONTROLLER_POD = 'argocd-application-controller-0';

/** Starts a pod that stands for its application controller, and resolves once the API says that Windlass stands by. */
export async function startArgo({ control, api }) {
  await control.create({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: CONTROLLER_POD, labels: { 'app.kubernetes.io/name': 'argocd-application-controller' } },
    spec: { containers: [{ name: 'main', image: 'argocd:3' }], terminationGracePeriodSeconds: 0 },
  });
  await eventually(async () => expect((await api.get('/api/v1/migration/status')).json.state).toBe('StandingBy'));
}

export async function stopArgo({ control, api }) {
  await control.delete('Pod', CONTROLLER_POD);
  await eventually(async () => expect((await api.get('/api/v1/migration/status')).json.state).toBe('Writing'));
}

/** An automated application as it is after Argo CD has synced the one ConfigMap of the repository's newest commit. */
export async function syncedByArgo({ app, repo, cluster, control, name: namespace }, configMap, metadata = {}) {
  const { name } = configMap.metadata;
  const annotations = { [ANNOTATIONS.trackingId]: `${app.name}:/ConfigMap:${namespace}/${name}` };
  const applied = { ...configMap, metadata: { name, namespace, annotations } };
  const lastApplied = { ...annotations, [ANNOTATIONS.lastApplied]: JSON.stringify(applied) };
  const live = { ...applied, metadata: { ...applied.metadata, annotations: lastApplied } };
  await cluster.client.create(RESOURCES.configMap, live, { fieldManager: FIELD_MANAGER });

  const manifest = app.manifest({ metadata, syncPolicy: { automated: { prune: true, selfHeal: true } } });
  const { source, destination } = manifest.spec;
  const [revision, at] = [repo.head, '2026-01-01T00:00:00Z'];
  const status = {
    sync: { status: 'Synced', revision, comparedTo: { source, destination } },
    health: { status: 'Healthy' },
    resources: [{ version: 'v1', kind: 'ConfigMap', namespace, name, status: 'Synced' }],
    history: [{ id: 0, revision, source, deployedAt: at }],
    operationState: {
      operation: { initiatedBy: { automated: true }, sync: { revision, prune: true } },
      phase: 'Succeeded',
      startedAt: at,
      finishedAt: at,
      syncResult: { revision, source },
    },
  };
  return control.create({ ...manifest, status });
}
