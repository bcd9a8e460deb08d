{{- $self := list $ "redis" }}
{{- if not (include "windlass.externalUrl" $self) }}
{{- $selector := include "windlass.selector" $self }}
{{- $certificate := include "windlass.tlsSecret" $self -}}
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "windlass.metadata" $self | nindent 2 }}
spec:
  replicas: 1
  selector:
    matchLabels: {{- $selector | nindent 6 }}
  template:
    metadata: {{- include "windlass.podMetadata" (list (include "windlass.labels" $self) dict .Values.redis) | nindent 6 }}
    spec:
      {{- include "windlass.pod" (list $ $selector .Values.redis) | nindent 6 }}
      automountServiceAccountToken: false
      containers:
        - name: redis
          image: '{{ .Values.redis.image.repository }}:{{ .Values.redis.image.tag }}'
          command:
            - redis-server
            - --requirepass
            - $(REDIS_PASSWORD)
            - --save
            - ''
            - --maxmemory
            - {{ include "windlass.text" .Values.redis.maxMemory | quote }}
            - --maxmemory-policy
            - allkeys-lru
            {{- if $certificate }}
            {{- $flags := "--port 0 --tls-port 6379 --tls-auth-clients no --tls-cert-file /etc/tls/tls.crt --tls-key-file /etc/tls/tls.key" }}
            {{- splitList " " $flags | toYaml | nindent 12 }}
            {{- else }}
            - --port
            - '6379'
            {{- end }}
          {{- include "windlass.container" .Values.redis | nindent 10 }}
          env: {{- include "windlass.secretVariable" (list $ "REDIS_PASSWORD" "redis" "password") | nindent 12 }}
          ports:
            - { name: redis, containerPort: 6379 }
          livenessProbe:
            tcpSocket: { port: redis }
          readinessProbe:
            tcpSocket: { port: redis }
            periodSeconds: 5
          {{- with $certificate }}
          volumeMounts:
            - { name: tls, mountPath: /etc/tls, readOnly: true }
      volumes:
        - name: tls
          secret: { secretName: {{ . }} }
          {{- end }}
---
apiVersion: v1
kind: Service
metadata: {{- include "windlass.metadata" $self | nindent 2 }}
spec:
  selector: {{- $selector | nindent 4 }}
  ports:
    - { name: redis, port: 6379, targetPort: redis }

{{- $clients := list }}
{{- range $name, $service := include "windlass.services" . | fromYaml }}
{{- if not $service.withoutCache }}{{ $clients = append $clients $name }}{{ end }}
{{- end }}
{{- $rule := dict "ports" (list (dict "port" "redis")) "from" (list (include "windlass.peers" (list $ $clients) | fromYaml)) }}
{{ include "windlass.extras" (dict "metadata" (include "windlass.metadata" $self) "selector" $selector "values" .Values.redis "ingress" (list $rule)) }}
{{- end }}
