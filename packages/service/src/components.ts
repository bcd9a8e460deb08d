/** What Argo CD calls each service in its parameters and metrics, and the port on which it serves those metrics. */
export const COMPONENTS = {
  'api-server': {
    paramPrefix: 'server',
    metricsPort: 8083,
    redis: { initiator: 'argocd-server', durationName: 'argocd_redis_request_duration' },
  },
  'app-controller': {
    paramPrefix: 'controller',
    metricsPort: 8082,
    redis: {
      initiator: 'argocd-application-controller',
      durationName: 'argocd_redis_request_duration',
      namesHost: true,
    },
  },
  'appset-controller': {
    paramPrefix: 'applicationsetcontroller',
    metricsPort: 8080,
    redis: { initiator: 'argocd-applicationset-controller', durationName: 'argocd_redis_request_duration' },
  },
  'repo-server': {
    paramPrefix: 'reposerver',
    metricsPort: 8084,
    redis: { initiator: 'argocd-repo-server', durationName: 'argocd_redis_request_duration_seconds' },
  },
  notifications: { paramPrefix: 'notificationscontroller', metricsPort: 9001, redis: undefined },
  // It runs users' code, so it is given neither Redis nor the keys of the cache.
  'cmp-sidecar': { paramPrefix: 'cmpserver', metricsPort: 8085, redis: undefined },
} as const;

export type ComponentName = keyof typeof COMPONENTS;
