{{- range $backend := list "nats" "redis" }}
{{- $secret := include "windlass.tlsSecret" (list $ $backend) }}
{{- if and $.Values.credentials.create $secret (not (get $.Values $backend).tls.existingSecret) }}
{{- $data := (lookup "v1" "Secret" $.Release.Namespace $secret).data }}
{{- if not $data }}
{{- $name := include "windlass.name" (list $ $backend) }}
{{- $domain := print $.Release.Namespace ".svc" }}
{{- /* It also serves the members of a cluster, should there ever be one, and a forwarded port. */}}
{{- $hosts := list $name (print $name "." $.Release.Namespace) (print $name "." $domain) (print "*." $name "-peers." $domain) "localhost" }}
{{- /* The authority's key is kept nowhere, so it vouches for this one certificate. */}}
{{- $authority := genCA (print $name "-ca") 3650 }}
{{- $server := genSignedCert $name (list "127.0.0.1") $hosts 3650 $authority }}
{{- $data = dict "ca.crt" (b64enc $authority.Cert) "tls.crt" (b64enc $server.Cert) "tls.key" (b64enc $server.Key) }}
{{- end }}
---
apiVersion: v1
kind: Secret
metadata:
  name: {{ $secret }}
  namespace: {{ $.Release.Namespace | quote }}
  labels: {{- include "windlass.labels" (list $ $backend) | nindent 4 }}
type: kubernetes.io/tls
data: {{- toYaml $data | nindent 2 }}
{{- end }}
{{- end }}
