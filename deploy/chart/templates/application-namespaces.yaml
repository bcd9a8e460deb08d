{{- $names := list }}
{{- $hasPatterns := false }}
{{- range without (.Values.applicationNamespaces | default list) .Release.Namespace | uniq }}
{{- if regexMatch "^[a-z0-9-]+$" . }}{{ $names = append $names . }}{{ else }}{{ $hasPatterns = true }}{{ end }}
{{- end }}

{{- $params := include "windlass.params" . | fromYaml }}
{{- $off := list "false" "f" "0" }}
{{- $switches := list "applicationsetcontroller.enable.scm.providers" "windlass.appset.scm.providers.in.other.namespaces" }}
{{- $features := dict "codeHosts" true "selfService" (not (has (get $params "notificationscontroller.selfservice.enabled" | lower) $off)) }}
{{- range $switches }}
{{- if has (get $params . | lower) $off }}{{ $_ := set $features "codeHosts" false }}{{ end }}
{{- end }}

{{- range $name, $service := include "windlass.services" . | fromYaml }}
{{- if $service.applicationRules }}
{{- $team := $service.teamRules | default dict }}
{{- $rules := concat $service.applicationRules (ternary $team.rules list (get $features ($team.when | default "") | default false)) }}
{{- $role := include "windlass.qualifiedName" (list $ $name) }}
{{- range $names }}
{{ include "windlass.grant" (list $ $name $role . $rules) }}
{{- end }}

{{- /* RBAC knows no patterns, so one takes these rights everywhere. Reading any Secret is too much for that. */}}
{{- if $hasPatterns }}
{{- $everywhere := ternary $service.applicationRules $rules (eq ($team.when | default "") "codeHosts") }}
{{ include "windlass.grant" (list $ $name (include "windlass.qualifiedName" (list $ (print $name "-applications"))) "" $everywhere) }}
{{- end }}
{{- end }}
{{- end }}
