{{- $ingress := .Values.server.ingress | default dict }}
{{- if $ingress.enabled }}
{{- $self := list $ "api-server" }}
{{- $params := include "windlass.params" . | fromYaml }}
{{- /* Unless it is told that a proxy ends TLS, the server answers plain HTTP with a redirect. */}}
{{- $port := ternary "http" "https" (has (get $params "server.insecure" | lower) (list "true" "t" "1")) }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {{- merge (include "windlass.metadata" $self | fromYaml) (pick $ingress "labels" "annotations") | toYaml | nindent 2 }}
spec:
  {{- with $ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with $ingress.tls }}
  tls: {{- toYaml . | nindent 4 }}
  {{- end }}
  rules:
    {{- range $ingress.hosts | default (list "") }}
    - host: {{ quote . }}
      http:
        paths:
          - path: {{ $ingress.path | default (print "/" (get $params "server.rootpath" | trimAll "/")) | quote }}
            pathType: Prefix
            backend:
              service:
                name: {{ include "windlass.name" $self }}
                port: { name: {{ $port }} }
    {{- end }}
{{- end }}
