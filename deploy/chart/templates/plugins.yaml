{{- define "windlass.pluginMetadata" -}}
{{- $ := first . -}}
name: {{ include "windlass.name" (list $ (last .).part) }}
namespace: {{ $.Release.Namespace | quote }}
labels:
  {{- include "windlass.labels" (list $ "cmp-sidecar") | nindent 2 }}
  windlass.dev/plugin: {{ (last .).part }}
{{- end }}

{{- range $plugin := include "windlass.plugins" . | fromYaml }}
{{- $self := list $ $plugin }}
{{- with $plugin.spec }}
---
apiVersion: v1
kind: ConfigMap
metadata: {{- include "windlass.pluginMetadata" $self | nindent 2 }}
data:
  plugin.yaml: {{ dict "apiVersion" "argoproj.io/v1alpha1" "kind" "ConfigManagementPlugin" "metadata" (dict "name" (toString $plugin.name)) "spec" . | toYaml | quote }}
{{- end }}

{{- if not $plugin.sidecar }}
{{- $metadata := include "windlass.pluginMetadata" $self }}
{{- $selector := print (include "windlass.selector" (list $ "cmp-sidecar")) "\nwindlass.dev/plugin: " $plugin.part }}
{{- $account := include "windlass.accountName" (list $ $plugin.part $plugin) }}
{{- /* It has no rights. A secrets store or a cloud can be told to trust it. */}}
{{ include "windlass.account" (list $metadata $account $plugin) }}
---
apiVersion: apps/v1
kind: Deployment
metadata: {{- $metadata | nindent 2 }}
spec:
  {{- include "windlass.rollout" $plugin | nindent 2 }}
  selector:
    matchLabels: {{- $selector | nindent 6 }}
  template:
    metadata: {{- include "windlass.podMetadata" (list (toYaml (fromYaml $metadata).labels) dict $plugin) | nindent 6 }}
    spec:
      {{- include "windlass.pod" (list $ $selector $plugin) | nindent 6 }}
      serviceAccountName: {{ $account }}
      automountServiceAccountToken: {{ $plugin.automountServiceAccountToken | default false }}
      initContainers:
        {{- include "windlass.copyRuntime" $ | nindent 8 }}
        {{- include "windlass.more" $plugin.initContainers | nindent 8 }}
      containers:
        {{- include "windlass.pluginContainer" $self | nindent 8 }}
        {{- include "windlass.more" $plugin.extraContainers | nindent 8 }}
      volumes:
        {{- include "windlass.pluginVolumes" (list $ (list $plugin)) | nindent 8 }}
        {{- include "windlass.authorityVolume" (list $ "nats") | nindent 8 }}

{{- $workload := dict "metadata" $metadata "selector" $selector "values" $plugin "metrics" (dict "metrics" $plugin.metricsPort) }}
{{- $_ := set $workload "egress" (include "windlass.egress" (list $ (list "nats")) | fromYamlArray) }}
{{ include "windlass.extras" $workload }}
{{- end }}
{{- end }}
