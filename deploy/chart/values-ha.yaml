# An installation that outlasts the loss of any one pod or node:
#   helm install windlass deploy/chart --values deploy/chart/values-ha.yaml
# Redis stays one pod, since the services work without it.

controller: &redundant
  replicas: 2
  podDisruptionBudget: { enabled: true }
  topologySpreadConstraints:
    # Pods of the version that is being replaced do not count, or the new ones could all land on one node.
    - topologyKey: kubernetes.io/hostname
      maxSkew: 1
      whenUnsatisfiable: DoNotSchedule
      nodeTaintsPolicy: Honor
      matchLabelKeys: [pod-template-hash]
    - topologyKey: topology.kubernetes.io/zone
      maxSkew: 1
      whenUnsatisfiable: ScheduleAnyway
server: *redundant
repoServer: *redundant
applicationSet: *redundant
notifications: *redundant

nats:
  <<: *redundant
  replicas: 3
