const KINDS = ['ServiceAccount', 'ConfigMap', 'Service', 'Deployment', 'Ingress', 'HorizontalPodAutoscaler'];
const TIME = '2026-01-01T00:00:00Z';

/** An application of a usual size, with its status filled in. The controller leaves it alone, so only the UI is measured. */
export function settledApplication(index) {
  const name = `service-${String(index).padStart(5, '0')}`;
  const revision = index.toString(16).padStart(40, 'c');
  const source = {
    repoURL: `https://git.example.com/team-${index % 50}.git`,
    path: `apps/${name}`,
    targetRevision: 'main',
  };
  const destination = { name: `cluster-${index % 40}`, namespace: `team-${index % 500}` };
  const resources = KINDS.map((kind) => ({
    group: '',
    version: 'v1',
    kind,
    namespace: destination.namespace,
    name,
    status: 'Synced',
  }));
  return {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'Application',
    metadata: {
      name,
      labels: { team: `team-${index % 50}`, env: index % 3 ? 'staging' : 'prod' },
      annotations: { 'argocd.argoproj.io/skip-reconcile': 'true' },
    },
    spec: { project: 'default', source, destination, syncPolicy: { automated: { prune: true, selfHeal: true } } },
    status: {
      health: { status: index % 37 ? 'Healthy' : 'Degraded' },
      sync: { status: index % 11 ? 'Synced' : 'OutOfSync', revision, comparedTo: { source, destination } },
      resources,
      history: [1, 2, 3].map((id) => ({ id, revision, source, deployedAt: TIME })),
      operationState: {
        operation: { sync: { revision } },
        phase: 'Succeeded',
        startedAt: TIME,
        finishedAt: TIME,
        syncResult: { revision, source, resources },
      },
    },
  };
}
