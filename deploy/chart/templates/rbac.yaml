{{- $readApplications := dict "apiGroups" (list "argoproj.io") "resources" (list "applications") "verbs" (list "get" "list" "watch") }}
{{- range $name, $service := include "windlass.services" . | fromYaml }}
{{- $values := get $.Values $service.values }}
{{- $self := list $ $name }}
{{ include "windlass.account" (list (include "windlass.metadata" $self) (include "windlass.accountName" (append $self $values)) $values) }}

{{- with $service.rules }}
{{- $rules := concat . $service.applicationRules ($values.extraRoleRules | default list) }}
{{ include "windlass.grant" (list $ $name (include "windlass.name" $self) $.Release.Namespace $rules) }}
{{- end }}

{{- if $values.clusterAdminAccess }}
{{- $rules := coalesce $values.clusterRoleRules $service.clusterRules (list $readApplications) }}
{{ include "windlass.grant" (list $ $name (include "windlass.qualifiedName" $self) "" $rules) }}
{{- end }}
{{- end }}
