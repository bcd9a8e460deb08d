{{/* Takes (list $ PART VALUES). */}}
{{- define "windlass.monitoringMetadata" -}}
{{- $metadata := merge (include "windlass.metadata" (initial .) | fromYaml) (pick (last .) "labels" "annotations") }}
{{- with (last .).namespace }}
{{- $_ := set $metadata "namespace" . }}
{{- $_ := set $metadata "name" (include "windlass.qualifiedName" (initial $)) }}
{{- end }}
{{- toYaml $metadata }}
{{- end }}

{{- $monitoring := .Values.monitoring | default dict }}
{{- if ($monitoring.dashboard).enabled }}
---
apiVersion: v1
kind: ConfigMap
metadata: {{- include "windlass.monitoringMetadata" (list $ "dashboard" $monitoring.dashboard) | nindent 2 }}
data:
  windlass.json: {{ .Files.Get "monitoring/dashboard.json" | fromJson | toRawJson | quote }}
{{- end }}

{{- if ($monitoring.alerts).enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: {{- include "windlass.monitoringMetadata" (list $ "alerts" $monitoring.alerts) | nindent 2 }}
spec: {{- .Files.Get "monitoring/alerts.yaml" | fromYaml | toYaml | nindent 2 }}
{{- end }}
