{{- $self := list $ "api-server" -}}
apiVersion: v1
kind: Service
metadata:
  {{- include "windlass.metadata" $self | nindent 2 }}
  {{- with .Values.server.service.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: {{ .Values.server.service.type }}
  {{- range $field, $value := pick .Values.server.service "loadBalancerClass" "loadBalancerSourceRanges" "externalTrafficPolicy" }}
  {{- with $value }}
  {{ $field }}: {{ toJson . }}
  {{- end }}
  {{- end }}
  selector: {{- include "windlass.selector" $self | nindent 4 }}
  # The server tells TLS from plain HTTP by itself.
  ports:
    - { name: https, port: 443, targetPort: api }
    - { name: http, port: 80, targetPort: api }
