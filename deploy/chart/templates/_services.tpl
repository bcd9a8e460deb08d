{{/*
The services: the key of each one's values, what it is given beyond the bus, and its rights.

  rules             in the release's namespace
  applicationRules  there too, and in each of `applicationNamespaces`
  teamRules         in each of those, for what a team may configure there while the feature `when` is on
  clusterRules      with `clusterAdminAccess`, where reading Applications is not enough
*/}}
{{- define "windlass.services" -}}
app-controller:
  values: controller
  metricsPort: 8082
  uses: [kubernetes]
  rules:
    # To stand by while Argo CD's application controller runs.
    - &argoPods { apiGroups: [''], resources: [pods], verbs: [list, watch] }
    - { apiGroups: [''], resources: [configmaps, secrets], verbs: [get, list, watch] }
    # For the version label of a cluster's Secret, and for the pins of automatic rollbacks.
    - { apiGroups: [''], resources: [secrets], verbs: [create, patch, delete] }
    - { apiGroups: [argoproj.io], resources: [appprojects], verbs: [get, list, watch, patch] }
    - { apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, list, watch, create, update, patch, delete] }
  applicationRules:
    - { apiGroups: [''], resources: [events], verbs: [create] }
    - { apiGroups: [argoproj.io], resources: [applications], verbs: [get, list, watch, patch] }
  clusterRules:
    - { apiGroups: ['*'], resources: ['*'], verbs: ['*'] }
    - { nonResourceURLs: ['*'], verbs: [get] }

appset-controller:
  values: applicationSet
  metricsPort: 8080
  uses: [kubernetes]
  rules:
    - *argoPods
    - { apiGroups: [''], resources: [configmaps, secrets], verbs: [get, list, watch] }
    - { apiGroups: [argoproj.io], resources: [appprojects], verbs: [get, list, watch] }
    - { apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update] }
  applicationRules:
    - { apiGroups: [''], resources: [events], verbs: [create] }
    - { apiGroups: [argoproj.io], resources: [applications], verbs: [get, list, watch, create, patch, delete] }
    - { apiGroups: [argoproj.io], resources: [applicationsets], verbs: [get, list, watch, patch] }
    - { apiGroups: [argoproj.io], resources: [applicationsets/status], verbs: [patch] }
    # Some clusters ask for this before they accept an owner reference that blocks deletion.
    - { apiGroups: [argoproj.io], resources: [applicationsets/finalizers], verbs: [update] }
  teamRules: &codeHostLogins
    when: codeHosts
    rules: [{ apiGroups: [''], resources: [configmaps, secrets], verbs: [get] }]

api-server:
  values: server
  metricsPort: 8083
  uses: [kubernetes, apiPort]
  rules:
    - *argoPods
    # A rule for `create` cannot be limited by name.
    - { apiGroups: [''], resources: [configmaps], verbs: [get, list, watch, create] }
    - apiGroups: ['']
      resources: [configmaps]
      resourceNames: [argocd-gpg-keys-cm, argocd-ssh-known-hosts-cm, argocd-tls-certs-cm]
      verbs: [update]
    # The Secrets of clusters and repositories may have any name.
    - { apiGroups: [''], resources: [secrets], verbs: [get, list, watch, create, update, patch, delete] }
    - { apiGroups: [argoproj.io], resources: [appprojects], verbs: [get, list, watch, create, update, delete] }
    - { apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, list, watch, create, patch, delete] }
  applicationRules:
    - { apiGroups: [''], resources: [events], verbs: [list, create] }
    - { apiGroups: [argoproj.io], resources: [applications], verbs: [get, list, watch, create, patch, delete] }
    - { apiGroups: [argoproj.io], resources: [applicationsets], verbs: [get, list, watch, create, patch, delete] }
  # For previews of sets.
  teamRules: *codeHostLogins

notifications:
  values: notifications
  metricsPort: 9001
  uses: [kubernetes]
  withoutCache: true
  rules:
    - *argoPods
    # Templates ask about commits, which takes the repositories' credentials.
    - { apiGroups: [''], resources: [configmaps, secrets], verbs: [list, watch] }
    - { apiGroups: [argoproj.io], resources: [appprojects], verbs: [list, watch] }
    - { apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create] }
    - apiGroups: [coordination.k8s.io]
      resources: [leases]
      resourceNames: [windlass-notifications]
      verbs: [get, update]
  applicationRules:
    - { apiGroups: [argoproj.io], resources: [applications], verbs: [list, watch, patch] }
  teamRules:
    when: selfService
    rules:
      - &teamConfigMap { apiGroups: [''], resources: [configmaps], resourceNames: [argocd-notifications-cm], verbs: [list, watch] }
      - &teamSecret { apiGroups: [''], resources: [secrets], resourceNames: [argocd-notifications-secret], verbs: [list, watch] }
  clusterRules:
    - { apiGroups: [argoproj.io], resources: [applications], verbs: [get, list, watch, patch] }
    - *teamConfigMap
    - *teamSecret

repo-server:
  values: repoServer
  metricsPort: 8084
  uses: [workDir]
{{- end }}
