{{/*
What all pods have in common. Takes (list $ SELECTOR VALUES), where VALUES are those of one component.
Here and elsewhere a value may be missing: `helm upgrade --reuse-values` keeps the defaults of the older chart.
*/}}
{{- define "windlass.pod" -}}
{{- $ := first . }}
{{- $selector := index . 1 | fromYaml }}
{{- $values := last . }}
{{- $restricted := dict "runAsNonRoot" true "runAsUser" 10001 "runAsGroup" 10001 "fsGroup" 10001 "seccompProfile" (dict "type" "RuntimeDefault") -}}
enableServiceLinks: false
securityContext: {{- coalesce $values.podSecurityContext $.Values.podSecurityContext $restricted | toYaml | nindent 2 }}
{{- with $.Values.imagePullSecrets }}
imagePullSecrets: {{- toYaml . | nindent 2 }}
{{- end }}
{{- range $field, $value := pick $values "nodeSelector" "tolerations" "affinity" "priorityClassName" "hostAliases" "dnsConfig" "terminationGracePeriodSeconds" }}
{{- with $value }}
{{ $field }}: {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}
{{- with $values.topologySpreadConstraints }}
topologySpreadConstraints:
  {{- range . }}
  - {{ ternary . (set (deepCopy .) "labelSelector" (dict "matchLabels" $selector)) (hasKey . "labelSelector") | toJson }}
  {{- end }}
{{- end }}
{{- end }}

{{/* A pod's labels and annotations. Takes (list LABELS ANNOTATIONS VALUES). Ours win, since selectors rest on them. */}}
{{- define "windlass.podMetadata" -}}
{{- $values := last . -}}
labels: {{- merge (first . | fromYaml) ($values.podLabels | default dict) | toYaml | nindent 2 }}
{{- with merge (index . 1) ($values.podAnnotations | default dict) }}
annotations: {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}

{{/* The size of a Deployment, and how it is replaced. Takes the values of one component. */}}
{{- define "windlass.rollout" -}}
{{- /* With an autoscaler, a number here would undo its work at each upgrade. */}}
{{- if not (.autoscaling).enabled }}
replicas: {{ dig "replicas" 1 . }}
{{- end }}
{{- with .strategy }}
strategy: {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}

{{/* What all containers have in common. Takes the values of one component. */}}
{{- define "windlass.container" -}}
{{- $restricted := dict "allowPrivilegeEscalation" false "readOnlyRootFilesystem" true "capabilities" (dict "drop" (list "ALL")) -}}
securityContext: {{- mergeOverwrite $restricted (.securityContext | default dict) | toYaml | nindent 2 }}
{{- with .resources }}
resources: {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}

{{/* The probes of a service. Takes (list PORT VALUES), where VALUES may change their timing. */}}
{{- define "windlass.probes" -}}
{{- $alive := dict "httpGet" (dict "path" "/healthz" "port" (first .)) "timeoutSeconds" 5 }}
{{- $ready := dict "httpGet" (dict "path" "/readyz" "port" (first .)) "timeoutSeconds" 5 "periodSeconds" 5 }}
{{- $probes := dict "readinessProbe" $ready }}
{{- $_ := set $probes "livenessProbe" (merge (dict "failureThreshold" 6) $alive) }}
{{- $_ := set $probes "startupProbe" (merge (dict "failureThreshold" 60 "periodSeconds" 2) $alive) }}
{{- mergeOverwrite $probes (pick (last .) "livenessProbe" "readinessProbe" "startupProbe") | toYaml }}
{{- end }}

{{/* A list of the user's, to follow entries of ours. */}}
{{- define "windlass.more" -}}
{{- with . }}{{ toYaml . }}{{ end }}
{{- end }}
