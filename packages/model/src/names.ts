// The names that other tools read and write. Those of Argo CD must never change.

export const ANNOTATIONS = {
  autoRollback: 'windlass.dev/auto-rollback',
  clientSideApplyMigrationManager: 'argocd.argoproj.io/client-side-apply-migration-manager',
  compareOptions: 'argocd.argoproj.io/compare-options',
  deletionApproved: 'argocd.argoproj.io/deletion-approved',
  dependsOn: 'windlass.dev/depends-on',
  hook: 'argocd.argoproj.io/hook',
  hookDeletePolicy: 'argocd.argoproj.io/hook-delete-policy',
  ignoreHealthcheck: 'argocd.argoproj.io/ignore-healthcheck',
  ignoreResourceUpdates: 'argocd.argoproj.io/ignore-resource-updates',
  installationId: 'argocd.argoproj.io/installation-id',
  lastApplied: 'kubectl.kubernetes.io/last-applied-configuration',
  manifestGeneratePaths: 'argocd.argoproj.io/manifest-generate-paths',
  plugins: 'windlass.dev/plugins',
  undelivered: 'windlass.dev/undelivered',
  postRender: 'windlass.dev/post-render',
  refresh: 'argocd.argoproj.io/refresh',
  skipReconcile: 'argocd.argoproj.io/skip-reconcile',
  syncOptions: 'argocd.argoproj.io/sync-options',
  syncWave: 'argocd.argoproj.io/sync-wave',
  trackingId: 'argocd.argoproj.io/tracking-id',
} as const;

export const FINALIZERS = {
  resources: 'resources-finalizer.argocd.argoproj.io',
  foreground: 'resources-finalizer.argocd.argoproj.io/foreground',
  background: 'resources-finalizer.argocd.argoproj.io/background',
  hook: 'argocd.argoproj.io/hook-finalizer',
  preDelete: 'pre-delete-finalizer.argocd.argoproj.io',
  preDeleteCleanup: 'pre-delete-finalizer.argocd.argoproj.io/cleanup',
  postDelete: 'post-delete-finalizer.argocd.argoproj.io',
  postDeleteCleanup: 'post-delete-finalizer.argocd.argoproj.io/cleanup',
} as const;

export const FIELD_MANAGER = 'argocd-controller';

/** The `server` of the cluster that Windlass runs in. */
export const IN_CLUSTER = 'https://kubernetes.default.svc';
