{{- if .Values.credentials.create }}
{{- $logins := include "windlass.natsLogins" . | fromYaml | keys | sortAlpha }}
{{- if include "windlass.natsMembers" . }}{{ $logins = append $logins "cluster" }}{{ end }}
{{- if and (include "windlass.externalUrl" (list $ "redis")) (not .Values.redis.existingSecret) }}
{{- fail "redis.external.url needs redis.existingSecret, a Secret with the key `password`" }}
{{- end }}
{{- range $part, $keys := dict "nats" $logins "redis" (list "password") "cache" (list "keys") }}
{{- if not (get $.Values $part | default dict).existingSecret }}
{{- $self := list $ $part }}
{{- /* An upgrade keeps what is there, since running pods hold it. */}}
{{- $existing := (lookup "v1" "Secret" $.Release.Namespace (include "windlass.name" $self)).data | default dict }}
---
apiVersion: v1
kind: Secret
metadata: {{- include "windlass.metadata" $self | nindent 2 }}
data:
  {{- range $keys }}
  {{ . }}: {{ get $existing . | default (randAlphaNum 48 | b64enc) | quote }}
  {{- end }}
{{- end }}
{{- end }}
{{- end }}
