{{/*
How the services reach NATS and Redis. These take (list $ BACKEND), where BACKEND is `nats` or `redis`.
*/}}

{{/* Empty unless the backend runs outside the release. */}}
{{- define "windlass.externalUrl" -}}
{{- $values := get (first .).Values (last .) }}
{{- $url := ($values.external).url | default "" }}
{{- $secure := get (dict "nats" "tls://" "redis" "rediss://") (last .) }}
{{- if and $url ($values.tls).enabled (not (hasPrefix $secure $url)) }}
{{- fail (printf "%s.external.url must start with %s, since %s.tls.enabled is set" (last .) $secure (last .)) }}
{{- end }}
{{- $url }}
{{- end }}

{{/* The Secret of its passwords. This one also takes `cache`. */}}
{{- define "windlass.passwordSecret" -}}
{{ (get (first .).Values (last .) | default dict).existingSecret | default (include "windlass.name" .) }}
{{- end }}

{{/* The Secret of its certificate. Empty without TLS, and for an external server that the system's authorities vouch for. */}}
{{- define "windlass.tlsSecret" -}}
{{- $tls := (get (first .).Values (last .)).tls | default dict }}
{{- if and $tls.enabled $tls.existingSecret }}{{ $tls.existingSecret }}
{{- else if and $tls.enabled (not (include "windlass.externalUrl" .)) }}{{ include "windlass.name" . }}-tls
{{- end }}
{{- end }}

{{/* Takes $. The hosts of a cluster's members; none for a lone server. */}}
{{- define "windlass.natsMembers" -}}
{{- $name := include "windlass.name" (list $ "nats") }}
{{- $size := .Values.nats.replicas | default 1 | int }}
{{- if and (gt $size 1) (not (include "windlass.externalUrl" (list $ "nats"))) }}
{{- range until $size }}
- {{ $name }}-{{ . }}.{{ $name }}-peers.{{ $.Release.Namespace }}.svc
{{- end }}
{{- end }}
{{- end }}

{{/* Takes (list $ USER KEY), where KEY is that of the user's password. */}}
{{- define "windlass.natsVariables" -}}
{{- $ := first . }}
{{- $self := list $ "nats" }}
{{- $scheme := ternary "tls" "nats" (($.Values.nats.tls).enabled | default false) }}
{{- $urls := list }}
{{- range include "windlass.natsMembers" $ | fromYamlArray | default (list (include "windlass.name" $self)) }}
{{- $urls = append $urls (printf "%s://%s:4222" $scheme .) }}
{{- end -}}
- { name: WINDLASS_NATS_URL, value: {{ include "windlass.externalUrl" $self | default (join "," $urls) | quote }} }
- { name: WINDLASS_NATS_USER, value: {{ index . 1 | quote }} }
{{ include "windlass.secretVariable" (list $ "WINDLASS_NATS_PASSWORD" "nats" (last .)) }}
{{- if include "windlass.tlsSecret" $self }}
- { name: WINDLASS_NATS_CA_FILE, value: /etc/windlass/nats/ca.crt }
{{- end }}
{{- end }}

{{/* Takes $. */}}
{{- define "windlass.redisVariables" -}}
{{- $self := list $ "redis" }}
{{- $scheme := ternary "rediss" "redis" ((.Values.redis.tls).enabled | default false) }}
{{- $external := include "windlass.externalUrl" $self -}}
- { name: WINDLASS_REDIS_URL, value: {{ $external | default (printf "%s://%s:6379" $scheme (include "windlass.name" $self)) | quote }} }
{{- with and $external .Values.redis.external.username }}
- { name: WINDLASS_REDIS_USER, value: {{ quote . }} }
{{- end }}
{{ include "windlass.secretVariable" (list $ "WINDLASS_REDIS_PASSWORD" "redis" "password") }}
{{ include "windlass.secretVariable" (list $ "WINDLASS_CACHE_KEYS" "cache" "keys") }}
{{- if include "windlass.tlsSecret" $self }}
- { name: WINDLASS_REDIS_CA_FILE, value: /etc/windlass/redis/ca.crt }
{{- end }}
{{- end }}

{{- define "windlass.authorityMount" -}}
{{- if include "windlass.tlsSecret" . -}}
- { name: {{ last . }}-authority, mountPath: /etc/windlass/{{ last . }}, readOnly: true }
{{- end }}
{{- end }}

{{/* A client sees the authority's certificate, and never the server's key. */}}
{{- define "windlass.authorityVolume" -}}
{{- if include "windlass.tlsSecret" . -}}
- name: {{ last . }}-authority
  secret:
    secretName: {{ include "windlass.tlsSecret" . }}
    items: [{ key: ca.crt, path: ca.crt }]
{{- end }}
{{- end }}

{{/* A variable from a Secret of passwords. Takes (list $ VARIABLE BACKEND KEY). */}}
{{- define "windlass.secretVariable" -}}
- name: {{ index . 1 }}
  valueFrom:
    secretKeyRef:
      name: {{ include "windlass.passwordSecret" (list (first .) (index . 2)) }}
      key: {{ index . 3 }}
{{- end }}
