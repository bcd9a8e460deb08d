{{/* The keys of argocd-cmd-params-cm: those that other values imply, and `configs.params` on top. */}}
{{- define "windlass.params" -}}
{{- $params := dict }}
{{- range $key, $value := .Values.configs.params }}
{{- $_ := set $params $key (include "windlass.text" $value) }}
{{- end }}
{{- $implied := dict }}
{{- with (.Values.otlp).address }}{{ $_ := set $implied "otlp.address" . }}{{ end }}
{{- with $namespaces := .Values.applicationNamespaces }}
{{- range list "application.namespaces" "applicationsetcontroller.namespaces" }}
{{- $_ := set $params . (get $params . | splitList "," | concat $namespaces | compact | uniq | join ",") }}
{{- end }}
{{- $_ := set $implied "notificationscontroller.selfservice.enabled" "true" }}
{{- /* Without an allow list, a team could have any Secret of its namespace sent to a host of its choosing. */}}
{{- if not (get $params "applicationsetcontroller.allowed.scm.providers") }}
{{- $_ := set $implied "windlass.appset.scm.providers.in.other.namespaces" "false" }}
{{- end }}
{{- end }}
{{- merge $params $implied | toYaml }}
{{- end }}

{{/* A value as a ConfigMap holds it. As JSON, a million stays 1000000, and a list or a map is still YAML. */}}
{{- define "windlass.text" -}}
{{ ternary . (toJson .) (kindIs "string" .) }}
{{- end }}

{{/* The source of a volume of parameters. Takes (list $ KEYS), where no KEYS means all. */}}
{{- define "windlass.paramsVolume" -}}
{{- $ := first . }}
{{- $keys := last . }}
{{- $shared := dict "name" "argocd-cmd-params-cm" "optional" true }}
{{- $own := dict "name" (include "windlass.name" (list $ "params")) }}
{{- $ownParams := ternary dict (include "windlass.params" $ | fromYaml) ($.Values.configs.create | default false) }}
{{- range $keys }}
{{- $source := ternary $own $shared (hasKey $ownParams .) }}
{{- $_ := set $source "items" (append ($source.items | default list) (dict "key" . "path" .)) }}
{{- end }}
{{- if $ownParams -}}
# Of two sources with the same key, the later wins.
projected:
  sources:
    {{- range $source := list $shared $own }}
    {{- if or $source.items (not $keys) }}
    - configMap: {{ toJson $source }}
    {{- end }}
    {{- end }}
{{- else -}}
configMap: {{ toJson $shared }}
{{- end }}
{{- end }}
