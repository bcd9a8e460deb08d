{{- define "windlass.settingsMetadata" -}}
name: {{ last . }}
namespace: {{ (first .).Release.Namespace | quote }}
labels:
  app.kubernetes.io/name: {{ last . }}
  app.kubernetes.io/part-of: argocd
{{- end }}

{{- $params := include "windlass.params" . | fromYaml }}
{{- if .Values.configs.create }}
{{- $stock := .Files.Get "generated/stock.yaml" | fromYaml }}
{{- $chosen := dict "argocd-cm" .Values.configs.cm "argocd-cmd-params-cm" $params "argocd-rbac-cm" .Values.configs.rbac }}
{{- $_ := set $chosen "argocd-notifications-cm" .Values.configs.notifications }}
{{- if .Values.notifications.catalog }}
{{- $_ := set $stock "argocd-notifications-cm" (.Files.Get "generated/notifications-catalog.yaml" | fromYaml) }}
{{- end }}
{{- if and .Values.destinationNamespaces .Values.destinationRoleRules }}
{{- $_ := set (get $stock "argocd-cm") "resource.respectRBAC" "normal" }}
{{- end }}
{{- range $name, $data := $stock }}
{{- range $key, $value := get $chosen $name | default dict }}
{{- $_ := set $data $key (include "windlass.text" $value) }}
{{- end }}
---
apiVersion: v1
kind: ConfigMap
metadata: {{- include "windlass.settingsMetadata" (list $ $name) | nindent 2 }}
{{- with $data }}
data: {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}
---
# With no data, so that an upgrade leaves alone what api-server and administrators put here.
apiVersion: v1
kind: Secret
metadata: {{- include "windlass.settingsMetadata" (list $ "argocd-secret") | nindent 2 }}
{{- else if $params }}
# The services read these on top of argocd-cmd-params-cm, which is somebody else's.
apiVersion: v1
kind: ConfigMap
metadata: {{- include "windlass.metadata" (list $ "params") | nindent 2 }}
data: {{- toYaml $params | nindent 2 }}
{{- end }}
