{{/*
The templates that name a part take (list $ PART). The prefix is cut short, so that PART always fits in 63 characters.
*/}}
{{- define "windlass.name" -}}
{{- $ := first . }}
{{- $release := ternary $.Release.Name (print $.Release.Name "-windlass") (contains "windlass" $.Release.Name) }}
{{- /* A release's name may hold dots and start with a digit. A Service's may not. */}}
{{- $release = regexReplaceAll `^(\d)` (replace "." "-" $release) "r${1}" }}
{{- $.Values.fullnameOverride | default $release | trunc 40 | trimSuffix "-" }}-{{ last . }}
{{- end }}

{{/* For an object outside the release's namespace, where a release of the same name from another may put its own. */}}
{{- define "windlass.qualifiedName" -}}
{{ include "windlass.name" . }}.{{ (first .).Release.Namespace }}
{{- end }}

{{- define "windlass.selector" -}}
app.kubernetes.io/name: windlass
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "windlass.labels" -}}
{{ include "windlass.selector" . }}
app.kubernetes.io/version: {{ (first .).Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ (first .).Release.Service }}
{{- end }}

{{- define "windlass.metadata" -}}
name: {{ include "windlass.name" . }}
namespace: {{ (first .).Release.Namespace | quote }}
labels: {{- include "windlass.labels" . | nindent 2 }}
{{- end }}

{{/* Takes (list $ PART VALUES), where VALUES are those of that part. */}}
{{- define "windlass.accountName" -}}
{{ ((last .).serviceAccount).name | default (include "windlass.name" (initial .)) }}
{{- end }}

{{- define "windlass.image" -}}
{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}
{{- with .Values.image.digest }}@{{ . }}{{ end }}
{{- end }}
