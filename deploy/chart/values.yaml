# docs/values.md describes every value.

# Objects are named after the release, unless this is set.
fullnameOverride: ''

# Built from deploy/Dockerfile. The tag defaults to the chart's appVersion.
image:
  repository: windlass
  tag: ''
  digest: ''
  pullPolicy: IfNotPresent
imagePullSecrets: []

# If not empty, that of every pod, in place of one that runs as user 10001.
podSecurityContext: {}

# Further namespaces whose Applications, ApplicationSets and notifications are served. See docs/any-namespace.md.
applicationNamespaces: []

# If there are any, the only namespaces of its own cluster that Windlass deploys to. See docs/namespace-only.md.
destinationNamespaces: []
# If there are any, the controller's rights in those, in place of every right.
destinationRoleRules: []

configs:
  # False leaves Argo CD's ConfigMaps, and argocd-secret, to whoever made them.
  create: true
  # Keys of argocd-cm, on top of the stock exclusions and ignored updates. An empty value replaces a stock one.
  cm: {}
  # Keys of argocd-cmd-params-cm. A change restarts the services.
  params: {}
  # Keys of argocd-rbac-cm.
  rbac: {}
  # Keys of argocd-notifications-cm, on top of the catalogue if that is installed.
  notifications: {}

credentials:
  # Generates passwords, certificates and the key of the cache, once. False expects their Secrets to exist.
  create: true

# All five services take the values that are written out here.
repoServer: &service
  replicas: 1
  # Binds a ClusterRole that reads Applications in every namespace. repo-server has a token only while this is true.
  clusterAdminAccess: false
  # If there are any, the rules of that ClusterRole.
  clusterRoleRules: []
  resources:
    requests: { cpu: 250m, memory: 256Mi }
  autoscaling:
    # From `replicas` to 5, unless `minReplicas` and `maxReplicas` are set.
    enabled: false
    targetCPUUtilizationPercentage: 80
    # If there are any, these take the place of the CPU target.
    metrics: []
    behavior: {}
  podDisruptionBudget:
    # One pod may be away at a time, unless `minAvailable` or `maxUnavailable` is set.
    enabled: false
  networkPolicy:
    enabled: false
    # The peers that may read metrics. Empty for all.
    metricsFrom: []
    # Further rules.
    ingress: []
    # If there are any rules, nothing else may be reached but DNS and the release's NATS and Redis.
    egress: []
  serviceMonitor:
    enabled: false
    labels: {}
    interval: ''
    scrapeTimeout: ''
    relabelings: []
    metricRelabelings: []
  serviceAccount:
    create: true
    name: ''
    annotations: {}
  # Changes to their timing, such as `failureThreshold`.
  startupProbe: {}
  livenessProbe: {}
  readinessProbe: {}
  strategy: {}
  # The source of the volume at /tmp, in place of an emptyDir.
  tmpVolume: {}
  env: []
  envFrom: []
  volumes: []
  volumeMounts: []
  initContainers: []
  extraContainers: []
  securityContext: {}
  podSecurityContext: {}
  podLabels: {}
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}
  # One without a `labelSelector` counts the service's own pods.
  topologySpreadConstraints: []
  priorityClassName: ''

# Replicas share the clusters.
controller:
  <<: *service
  # For the controller the ClusterRole has every right, as it needs to deploy to its own cluster.
  clusterAdminAccess: true

server:
  <<: *service
  resources:
    requests: { cpu: 100m, memory: 128Mi }
  service:
    type: ClusterIP
    annotations: {}
  ingress:
    enabled: false
    className: ''
    hosts: []
    # As in an Ingress.
    tls: []
    labels: {}
    annotations: {}

# One replica works, and the others stand by.
applicationSet:
  <<: *service
  resources:
    requests: { cpu: 50m, memory: 128Mi }

# One replica sends, and the others stand by.
notifications:
  <<: *service
  # Puts the usual triggers and templates into argocd-notifications-cm.
  catalog: false
  resources:
    requests: { cpu: 50m, memory: 128Mi }

# Config management plugins. See docs/plugins.md for the fields of an entry.
#   - name: cue
#     image: example.com/cue:1
#     spec: { generate: { command: [cue, export, --out, yaml] } }
plugins: []

nats:
  # 1, or 3 for a cluster.
  replicas: 1
  external:
    # Servers of your own in place of the chart's, separated by commas: nats://HOST:PORT or tls://HOST:PORT.
    url: ''
  # A Secret with a password for each login, in place of generated ones.
  existingSecret: ''
  tls:
    enabled: false
    # A Secret with ca.crt, and for the chart's own server tls.crt and tls.key, in place of generated ones.
    existingSecret: ''
  # Outside programs on the public bus, as { name, events }. See docs/bus.md.
  logins: []
  image:
    repository: nats
    tag: 2.11.8-alpine
  resources:
    requests: { cpu: 100m, memory: 64Mi }
  podDisruptionBudget:
    enabled: false
  networkPolicy:
    enabled: false
    # The peers that may connect beside the release's own pods.
    from: []
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}
  topologySpreadConstraints: []

redis:
  external:
    # A server of your own in place of the chart's: redis://HOST:PORT or rediss://HOST:PORT.
    url: ''
    username: ''
  # A Secret with the key `password`. An external server needs it.
  existingSecret: ''
  # As for NATS.
  tls:
    enabled: false
    existingSecret: ''
  image:
    repository: redis
    tag: 8.8.0-alpine
  # Above this, the entries that were used least recently go.
  maxMemory: 512mb
  resources:
    requests: { cpu: 100m, memory: 128Mi }
  networkPolicy:
    enabled: false
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}

# See docs/monitoring.md.
otlp:
  # The collector that traces are sent to.
  address: ''
monitoring:
  # A ConfigMap for Grafana's sidecar. This and the next also take a `namespace`.
  dashboard:
    enabled: false
    labels: { grafana_dashboard: '1' }
    annotations: {}
  # A PrometheusRule.
  alerts:
    enabled: false
    labels: {}
    annotations: {}
