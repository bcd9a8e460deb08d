{{/* A ServiceAccount, unless the values say that it exists. Takes (list METADATA NAME VALUES). */}}
{{- define "windlass.account" -}}
{{- $account := (last .).serviceAccount | default dict }}
{{- if dig "create" true $account }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- set (first . | fromYaml) "name" (index . 1) | toYaml | nindent 2 }}
  {{- with $account.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
{{- end }}
{{- end }}

{{/*
A role and its binding to a service's account. Takes (list $ SERVICE NAME NAMESPACE RULES).
With no NAMESPACE they hold in the whole cluster.
*/}}
{{- define "windlass.grant" -}}
{{- $ := first . }}
{{- $self := list $ (index . 1) }}
{{- $values := get $.Values (get (include "windlass.services" $ | fromYaml) (index . 1)).values }}
{{- $metadata := dict "name" (index . 2) "labels" (include "windlass.labels" $self | fromYaml) }}
{{- $kind := "ClusterRole" }}
{{- with index . 3 }}
{{- $kind = "Role" }}
{{- $_ := set $metadata "namespace" . }}
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata: {{- toYaml $metadata | nindent 2 }}
rules: {{- last . | toYaml | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata: {{- toYaml $metadata | nindent 2 }}
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ $metadata.name }} }
subjects:
  - { kind: ServiceAccount, name: {{ include "windlass.accountName" (append $self $values) }}, namespace: {{ $.Release.Namespace | quote }} }
{{- end }}
