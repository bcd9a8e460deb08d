# Objects are named after the release, unless this is set.
fullnameOverride: ''

# Built from deploy/Dockerfile. The tag defaults to the chart's appVersion.
image:
  repository: windlass
  tag: ''
  pullPolicy: IfNotPresent
imagePullSecrets: []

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
  # Generates the passwords of NATS and Redis and the key of the cache, once. False expects their Secrets to exist.
  create: true

controller:
  # One replica works, and the others stand by.
  replicas: 1
  # Binds a ClusterRole. For the controller that is every right, as it needs to deploy to its own cluster.
  clusterAdminAccess: true
  # If there are any, the rules of that ClusterRole.
  clusterRoleRules: []
  resources:
    requests: { cpu: 250m, memory: 256Mi }
  env: []
  serviceAccount:
    annotations: {}
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}

server:
  replicas: 1
  # Binds a ClusterRole that reads Applications in every namespace, or has the rules below.
  clusterAdminAccess: false
  clusterRoleRules: []
  service:
    type: ClusterIP
    annotations: {}
  resources:
    requests: { cpu: 100m, memory: 128Mi }
  env: []
  serviceAccount:
    annotations: {}
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}

notifications:
  # One replica sends, and the others stand by.
  replicas: 1
  # Puts the usual triggers and templates into argocd-notifications-cm.
  catalog: false
  # Binds a ClusterRole for Applications and teams' own configurations in every namespace, or with the rules below.
  clusterAdminAccess: false
  clusterRoleRules: []
  resources:
    requests: { cpu: 50m, memory: 128Mi }
  env: []
  serviceAccount:
    annotations: {}
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}

applicationSet:
  # One replica works, and the others stand by.
  replicas: 1
  # As for the server.
  clusterAdminAccess: false
  clusterRoleRules: []
  resources:
    requests: { cpu: 50m, memory: 128Mi }
  env: []
  serviceAccount:
    annotations: {}
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}

repoServer:
  replicas: 1
  # As for the server. Its pods have a token only while this is true.
  clusterAdminAccess: false
  clusterRoleRules: []
  resources:
    requests: { cpu: 250m, memory: 256Mi }
  env: []
  serviceAccount:
    annotations: {}
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}

# Config management plugins. See docs/plugins.md for the fields of an entry.
#   - name: cue
#     image: example.com/cue:1
#     spec: { generate: { command: [cue, export, --out, yaml] } }
plugins: []

nats:
  # Outside programs on the public bus, as { name, events }. See docs/bus.md.
  logins: []
  image:
    repository: nats
    tag: 2.11.8-alpine
  resources:
    requests: { cpu: 100m, memory: 64Mi }
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}

redis:
  image:
    repository: redis
    tag: 8.8.0-alpine
  # Above this, the entries that were used least recently go.
  maxMemory: 512mb
  resources:
    requests: { cpu: 100m, memory: 128Mi }
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}
