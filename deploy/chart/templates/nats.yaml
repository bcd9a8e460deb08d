{{- $self := list $ "nats" }}
{{- $name := include "windlass.name" $self }}
{{- $values := .Values.nats }}
{{- $selector := include "windlass.selector" $self }}
{{- $isCluster := include "windlass.natsMembers" . }}
{{- $certificate := include "windlass.tlsSecret" $self -}}
apiVersion: v1
kind: ConfigMap
metadata: {{- include "windlass.metadata" $self | nindent 2 }}
data:
{{- if include "windlass.externalUrl" $self }}
  # For whoever runs the server.
  authorization.conf: | {{- include "windlass.natsAuthorization" . | nindent 4 }}
{{- else }}
  nats.conf: | {{- include "windlass.natsConfig" . | nindent 4 }}
---
apiVersion: apps/v1
kind: {{ if $isCluster }}StatefulSet{{ else }}Deployment{{ end }}
metadata: {{- include "windlass.metadata" $self | nindent 2 }}
spec:
  {{- if $isCluster }}
  replicas: {{ $values.replicas }}
  serviceName: {{ $name }}-peers
  # No member is ready before it has found another.
  podManagementPolicy: Parallel
  # Time for a member that starts empty to copy the streams, before an update takes the next one.
  minReadySeconds: 10
  {{- else }}
  replicas: 1
  # Two servers at once would be two buses.
  strategy: { type: Recreate }
  {{- end }}
  selector:
    matchLabels: {{- $selector | nindent 6 }}
  template:
    {{- $annotations := dict "checksum/config" (include "windlass.natsConfig" . | sha256sum) }}
    metadata: {{- include "windlass.podMetadata" (list (include "windlass.labels" $self) $annotations $values) | nindent 6 }}
    spec:
      {{- include "windlass.pod" (list $ $selector $values) | nindent 6 }}
      automountServiceAccountToken: false
      containers:
        - name: nats
          image: '{{ $values.image.repository }}:{{ $values.image.tag }}'
          command: [nats-server, --config, /etc/nats/nats.conf]
          {{- include "windlass.container" $values | nindent 10 }}
          env: {{- include "windlass.natsPasswords" . | nindent 12 }}
          ports:
            - { name: nats, containerPort: 4222 }
            - { name: monitor, containerPort: 8222 }
            {{- if $isCluster }}
            - { name: cluster, containerPort: 6222 }
            {{- end }}
          # A restart would not mend a cluster that has no leader, or a stream that lags.
          livenessProbe:
            httpGet: { path: '/healthz?js-enabled-only=true', port: monitor }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: '/healthz?js-server-only=true', port: monitor }
            periodSeconds: 5
            timeoutSeconds: 5
          volumeMounts:
            - { name: config, mountPath: /etc/nats, readOnly: true }
            - { name: data, mountPath: /data }
            {{- if $certificate }}
            - { name: tls, mountPath: /etc/tls, readOnly: true }
            {{- end }}
      volumes:
        - name: config
          configMap: { name: {{ $name }} }
        - name: data
          emptyDir: {}
        {{- with $certificate }}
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
    - { name: nats, port: 4222, targetPort: nats }

{{- $clients := append (include "windlass.services" . | fromYaml | keys) "cmp-sidecar" }}
{{- $from := prepend (($values.networkPolicy).from | default list) (include "windlass.peers" (list $ $clients) | fromYaml) }}
{{- $workload := dict "metadata" (include "windlass.metadata" $self) "selector" $selector "values" $values }}
{{- $_ := set $workload "ingress" (list (dict "ports" (list (dict "port" "nats")) "from" $from)) }}

{{- if $isCluster }}
{{- $members := list (include "windlass.peers" (list $ (list "nats")) | fromYaml) }}
{{- $routes := list (dict "port" "cluster") }}
{{- $_ := set $workload "ingress" (append $workload.ingress (dict "ports" $routes "from" $members)) }}
{{- $_ := set $workload "egress" (list (dict "ports" $routes "to" $members)) }}
---
apiVersion: v1
kind: Service
metadata: {{- set (include "windlass.metadata" $self | fromYaml) "name" (print $name "-peers") | toYaml | nindent 2 }}
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {{- $selector | nindent 4 }}
  ports:
    - { name: nats, port: 4222, targetPort: nats }
    - { name: cluster, port: 6222, targetPort: cluster }
{{- end }}
{{ include "windlass.extras" $workload }}
{{- end }}
