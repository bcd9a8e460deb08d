groups:
  - name: windlass.applications
    rules:
      - alert: WindlassAppOutOfSync
        expr: max by (namespace, name, project) (argocd_app_info{sync_status="OutOfSync", autosync_enabled="true"})
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.name }} syncs automatically, but has been out of sync for 30 minutes'
          description: >-
            Run `windlass app get {{ $labels.name }}` for what keeps it from syncing, and `windlass app diff` for what
            differs. Drift stays without self-heal, and what left Git stays without prune.

      - alert: WindlassAppUnknown
        expr: max by (namespace, name, project) (argocd_app_info{sync_status="Unknown"})
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.name }} cannot be compared with Git'
          description: >-
            Nothing is deployed to it meanwhile. Run `windlass app get {{ $labels.name }}`: its conditions name the
            repository, render or cluster that fails.

      - alert: WindlassAppDegraded
        expr: max by (namespace, name, project) (argocd_app_info{health_status="Degraded"})
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.name }} is degraded'
          description: Run `windlass app get {{ $labels.name }}` to find the resource, then read its events and logs.

      # A counter that starts at 1 shows no increase, so a series that was not there before counts too.
      - alert: WindlassSyncFailed
        expr: |
          count by (namespace, name, project) (
            increase(argocd_app_sync_total{phase=~"Failed|Error", dry_run="false"}[15m]) > 0
            or (
              argocd_app_sync_total{phase=~"Failed|Error", dry_run="false"}
              unless last_over_time(argocd_app_sync_total[1h] offset 15m)
            )
          )
        labels: { severity: warning }
        annotations:
          summary: A sync of {{ $labels.name }} has failed
          description: Run `windlass app get {{ $labels.name }}` for the resource or hook that failed. Mend it and push.

      - alert: WindlassApplicationSetFailing
        expr: max by (namespace, name) (argocd_appset_info{resource_update_status!="ApplicationSetUpToDate"})
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: The Applications of the set {{ $labels.name }} are not kept up to date
          description: Run `windlass appset get {{ $labels.name }}`. Its conditions say what fails or awaits approval.

  - name: windlass.clusters
    rules:
      - alert: WindlassClusterUnreachable
        expr: max by (server) (argocd_cluster_connection_status) == 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: The cluster {{ $labels.server }} does not answer
          description: >-
            Nothing is deployed or repaired there. Run `windlass cluster list` for the error, and check the network and
            the credentials in the cluster's Secret.

      - alert: WindlassClusterUnowned
        expr: min by (server) (windlass_cluster_unowned) == 1
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No controller owns the cluster {{ $labels.server }}
          description: >-
            Nothing is deployed or repaired there. Run `windlass cluster shards`, and look in app-controller's log for
            why it cannot renew its Lease or write the assignment.

      - alert: WindlassOwnershipUnsteady
        expr: max(changes(windlass_assignment_epoch[15m])) > 10
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Clusters keep moving between controllers
          description: >-
            Each move lists a cluster anew. Look for app-controller pods that restart, run out of memory or are starved
            of CPU, and for a slow API server.

  - name: windlass.services
    rules:
      - alert: WindlassServiceDown
        expr: |
          absent(windlass_component_info{component="app-controller"})
          or absent(windlass_component_info{component="repo-server"})
          or absent(windlass_component_info{component="api-server"})
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: No replica of {{ $labels.component }} reports
          description: Check its pods with `kubectl get pods`. If they run, Prometheus cannot scrape them.

      - alert: WindlassBusDisconnected
        expr: min by (component) (windlass_bus_connected) == 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: A replica of {{ $labels.component }} cannot reach NATS
          description: No commit is rendered without it. Check NATS's pods, and the replica's log for a refused login.

      - alert: WindlassBusRequestsUnanswered
        expr: |
          sum by (subject) (rate(windlass_bus_request_duration_seconds_count{code="Unavailable"}[10m]))
          / sum by (subject) (rate(windlass_bus_request_duration_seconds_count[10m])) > 0.25
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Over a quarter of the requests on {{ $labels.subject }} find something unavailable
          description: >-
            The subject's third word says who answers. Check that service's pods, then its log for a repository or
            cluster that is down.

      - alert: WindlassQueueSlow
        expr: |
          histogram_quantile(0.9,
            sum by (le) (rate(windlass_reconcile_queue_wait_seconds_bucket{priority!="background"}[10m]))
          ) > 30
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Changes wait over 30 seconds for a controller
          description: >-
            If app-controller is short of CPU, add replicas. If renders wait, add repo-servers. Otherwise raise
            `controller.status.processors`.

      - alert: WindlassGitFailing
        expr: |
          sum by (repo) (rate(argocd_git_lsremote_fail_total[15m])) > 0
          or sum by (repo) (rate(argocd_git_fetch_fail_total[15m])) > 0
        for: 20m
        labels: { severity: warning }
        annotations:
          summary: Requests to {{ $labels.repo }} keep failing
          description: Run `windlass repo list` for the error, and check the host and the credentials.

      - alert: WindlassRedisFailing
        expr: |
          sum by (initiator) (rate(argocd_redis_request_total{failed="true"}[10m]))
          / sum by (initiator) (rate(argocd_redis_request_total[10m])) > 0.5
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.initiator }} works without Redis'
          description: Nothing is lost, but more is rendered. Check Redis's pod and its memory.

      - alert: WindlassNotificationsFailing
        expr: sum by (trigger) (rate(argocd_notifications_deliveries_total{succeeded="false"}[15m])) > 0
        for: 20m
        labels: { severity: warning }
        annotations:
          summary: Notifications of {{ $labels.trigger }} keep failing
          description: Run `windlass notifications check`, and read the receiver's answer in the notifications log.
