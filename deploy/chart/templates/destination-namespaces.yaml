{{- with $namespaces := .Values.destinationNamespaces | default list | uniq }}
# It keeps the controller from looking anywhere else in its own cluster.
apiVersion: v1
kind: Secret
metadata:
  {{- include "windlass.metadata" (list $ "in-cluster") | nindent 2 }}
    argocd.argoproj.io/secret-type: cluster
data:
  name: {{ b64enc "in-cluster" }}
  server: {{ b64enc "https://kubernetes.default.svc" }}
  namespaces: {{ join "," . | b64enc | quote }}
  clusterResources: {{ $.Values.controller.clusterAdminAccess | default false | toString | b64enc }}

{{- $everything := dict "apiGroups" (list "*") "resources" (list "*") "verbs" (list "*") }}
{{- $role := include "windlass.qualifiedName" (list $ "deployer") }}
{{- range $namespaces }}
{{ include "windlass.grant" (list $ "app-controller" $role . ($.Values.destinationRoleRules | default (list $everything))) }}
{{- end }}
{{- end }}
