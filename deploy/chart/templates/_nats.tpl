{{/* Each user's password is the variable that `windlass.natsPasswords` sets. */}}
{{- define "windlass.natsAuthorization" -}}
authorization {
  users: [
    {{- range $key, $login := include "windlass.natsLogins" . | fromYaml }}
    {
      user: {{ $login.user | quote }}
      password: $QUOTED_{{ $key | replace "-" "_" | upper }}
      permissions: {{ toRawJson $login.permissions }}
    }
    {{- end }}
  ]
}
{{- end }}

{{- define "windlass.natsConfig" -}}
{{- $tls := `tls { cert_file: "/etc/tls/tls.crt", key_file: "/etc/tls/tls.key", ca_file: "/etc/tls/ca.crt", timeout: 5 }` -}}
port: 4222
http_port: 8222
jetstream { store_dir: /data }
# Left alone, NATS would go on handing work to a frozen client or member for minutes.
ping_interval: "5s"
ping_max: 2
{{- if (.Values.nats.tls).enabled }}
{{ $tls }}
{{- end }}
{{- with include "windlass.natsMembers" . | fromYamlArray }}
server_name: $QUOTED_POD
cluster {
  name: windlass
  port: 6222
  # Clients have every member's name. Its address would not match its certificate.
  no_advertise: true
  authorization { user: cluster, password: $QUOTED_CLUSTER, timeout: 5 }
  routes: [
    {{- range $index, $_ := . }}
    $QUOTED_ROUTE_{{ $index }}
    {{- end }}
  ]
  {{- if ($.Values.nats.tls).enabled }}
  {{ $tls }}
  {{- end }}
}
{{- end }}
{{ include "windlass.natsAuthorization" . }}
{{- end }}

{{/* NATS parses a variable as configuration, where a password that starts with a digit would be a number. */}}
{{- define "windlass.natsPasswords" -}}
{{- $members := include "windlass.natsMembers" . | fromYamlArray }}
{{- $keys := include "windlass.natsLogins" . | fromYaml | keys | sortAlpha }}
{{- range ternary $keys (append $keys "cluster") (empty $members) }}
{{- $variable := replace "-" "_" . | upper }}
{{ include "windlass.secretVariable" (list $ $variable "nats" .) }}
- { name: QUOTED_{{ $variable }}, value: '"$({{ $variable }})"' }
{{- end }}
{{- with $members }}
- { name: POD, valueFrom: { fieldRef: { fieldPath: metadata.name } } }
- { name: QUOTED_POD, value: '"$(POD)"' }
{{- range $index, $host := . }}
- { name: QUOTED_ROUTE_{{ $index }}, value: '"nats://cluster:$(CLUSTER)@{{ $host }}:6222"' }
{{- end }}
{{- end }}
{{- end }}
