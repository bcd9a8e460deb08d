{{/*
What a workload may have beside its pods. These take a dict:

  metadata  that of the workload, as YAML
  selector  the labels of its pods, as YAML
  values    its values
  ingress   the rules that admit its clients
  egress    the rules by which it reaches the release's own servers
  metrics   the names of the ports that serve metrics, with their numbers
*/}}
{{- define "windlass.extras" -}}
{{ include "windlass.autoscaler" . }}
{{ include "windlass.disruptionBudget" . }}
{{ include "windlass.networkPolicy" . }}
{{ include "windlass.serviceMonitor" . }}
{{- end }}

{{- define "windlass.autoscaler" -}}
{{- $scaling := .values.autoscaling | default dict }}
{{- if $scaling.enabled }}
{{- $least := $scaling.minReplicas | default .values.replicas | default 1 | int }}
{{- $most := $scaling.maxReplicas | default (max $least 5) | int }}
{{- if gt $least $most }}
{{- fail (printf "%s: autoscaling.maxReplicas is %d, below the least of %d" (fromYaml .metadata).name $most $least) }}
{{- end }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {{- .metadata | nindent 2 }}
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: {{ (fromYaml .metadata).name }} }
  minReplicas: {{ $least }}
  maxReplicas: {{ $most }}
  metrics:
    {{- if $scaling.metrics }}
    {{- toYaml $scaling.metrics | nindent 4 }}
    {{- else }}
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: {{ $scaling.targetCPUUtilizationPercentage | default 80 }} }
    {{- end }}
  {{- with $scaling.behavior }}
  behavior: {{- toYaml . | nindent 4 }}
  {{- end }}
{{- end }}
{{- end }}

{{- define "windlass.disruptionBudget" -}}
{{- $budget := .values.podDisruptionBudget | default dict }}
{{- if $budget.enabled }}
{{- if and (hasKey $budget "minAvailable") (hasKey $budget "maxUnavailable") }}
{{- fail (printf "%s: podDisruptionBudget takes minAvailable or maxUnavailable, not both" (fromYaml .metadata).name) }}
{{- end }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- .metadata | nindent 2 }}
spec:
  selector:
    matchLabels: {{- .selector | nindent 6 }}
  # A pod that does not work must not hold up the draining of its node.
  unhealthyPodEvictionPolicy: AlwaysAllow
  {{- pick $budget "minAvailable" "maxUnavailable" | default (dict "maxUnavailable" 1) | toYaml | nindent 2 }}
{{- end }}
{{- end }}

{{- define "windlass.networkPolicy" -}}
{{- $policy := .values.networkPolicy | default dict }}
{{- if $policy.enabled }}
{{- $ingress := .ingress | default list }}
{{- range .metrics }}
{{- $ingress = append $ingress (dict "ports" (list (dict "port" .)) "from" ($policy.metricsFrom | default list)) }}
{{- end }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- .metadata | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- .selector | nindent 6 }}
  policyTypes: [Ingress{{ if $policy.egress }}, Egress{{ end }}]
  ingress: {{- concat $ingress ($policy.ingress | default list) | toYaml | nindent 4 }}
  {{- with $policy.egress }}
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
    {{- concat ($.egress | default list) . | toYaml | nindent 4 }}
  {{- end }}
{{- end }}
{{- end }}

{{/* The rules that let a client out to those of BACKENDS that the release runs. Takes (list $ BACKENDS). */}}
{{- define "windlass.egress" -}}
{{- $ := first . }}
{{- range last . }}
{{- if not (include "windlass.externalUrl" (list $ .)) }}
- ports: [{ port: {{ . }} }]
  to: [{ podSelector: { matchLabels: {{ include "windlass.selector" (list $ .) | fromYaml | toJson }} } }]
{{- end }}
{{- end }}
{{- end }}

{{/* A network peer: the release's pods of some components. Takes (list $ COMPONENTS). */}}
{{- define "windlass.peers" -}}
podSelector:
  matchLabels: {{- omit (include "windlass.selector" (list (first .) "any") | fromYaml) "app.kubernetes.io/component" | toYaml | nindent 4 }}
  matchExpressions: [{ key: app.kubernetes.io/component, operator: In, values: {{ last . | sortAlpha | toJson }} }]
{{- end }}

{{- define "windlass.serviceMonitor" -}}
{{- $monitor := .values.serviceMonitor | default dict }}
{{- if $monitor.enabled }}
{{- $metadata := fromYaml .metadata }}
{{- /* With "-metrics", a Service's name must fit in 63 characters. */}}
{{- $stem := ternary $metadata.name (print (trunc 48 $metadata.name) "-" (sha256sum $metadata.name | trunc 6)) (le (len $metadata.name) 55) }}
---
apiVersion: v1
kind: Service
metadata: {{- set (deepCopy $metadata) "name" (print $stem "-metrics") | toYaml | nindent 2 }}
spec:
  clusterIP: None
  selector: {{- .selector | nindent 4 }}
  ports:
    {{- range $name, $port := .metrics }}
    - { name: {{ $name }}, port: {{ $port }} }
    {{- end }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {{- merge $metadata (dict "labels" ($monitor.labels | default dict)) | toYaml | nindent 2 }}
spec:
  selector:
    matchLabels: {{- .selector | nindent 6 }}
  endpoints:
    {{- range $name, $_ := .metrics }}
    - port: {{ $name }}
      # The label `namespace` of an application's metrics is the application's, not the pod's.
      honorLabels: true
      {{- range $field, $value := pick $monitor "interval" "scrapeTimeout" "relabelings" "metricRelabelings" }}
      {{- with $value }}
      {{ $field }}: {{ toJson . }}
      {{- end }}
      {{- end }}
    {{- end }}
{{- end }}
{{- end }}
