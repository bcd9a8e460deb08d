{{- range $name, $service := include "windlass.services" . | fromYaml }}
{{- $values := get $.Values $service.values }}
{{- $self := list $ $name }}
{{- $selector := include "windlass.selector" $self }}
{{- $backends := ternary (list "nats") (list "nats" "redis") ($service.withoutCache | default false) }}
{{- $plugins := ternary (include "windlass.plugins" $ | fromYaml) dict (eq $name "repo-server") }}
{{- $metrics := dict "metrics" $service.metricsPort }}
{{- $sidecars := list }}
{{- range $plugins }}
{{- if .sidecar }}
{{- $sidecars = append $sidecars . }}
{{- $_ := set $metrics (print "plugin-" .metricsPort) .metricsPort }}
{{- end }}
{{- end }}
{{- /* Parameters are read only at the start. */}}
{{- $annotations := dict "checksum/params" (include "windlass.params" $ | sha256sum) }}
---
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "windlass.metadata" $self | nindent 2 }}
spec:
  {{- include "windlass.rollout" $values | nindent 2 }}
  selector:
    matchLabels: {{- $selector | nindent 6 }}
  template:
    metadata: {{- include "windlass.podMetadata" (list (include "windlass.labels" $self) $annotations $values) | nindent 6 }}
    spec:
      {{- include "windlass.pod" (list $ $selector $values) | nindent 6 }}
      serviceAccountName: {{ include "windlass.accountName" (append $self $values) }}
      automountServiceAccountToken: {{ or (has "kubernetes" $service.uses) $values.clusterAdminAccess | default false }}
      {{- if or $sidecars $values.initContainers }}
      initContainers:
        {{- if $sidecars }}{{ include "windlass.copyRuntime" $ | nindent 8 }}{{ end }}
        {{- include "windlass.more" $values.initContainers | nindent 8 }}
      {{- end }}
      containers:
        - name: {{ $name }}
          image: {{ include "windlass.image" $ | quote }}
          imagePullPolicy: {{ $.Values.image.pullPolicy }}
          args: [node, apps/{{ $name }}/dist/main.js]
          {{- include "windlass.container" $values | nindent 10 }}
          env:
            - { name: WINDLASS_NAMESPACE, value: {{ $.Release.Namespace | quote }} }
            - { name: WINDLASS_REPLICA, valueFrom: { fieldRef: { fieldPath: metadata.name } } }
            - { name: WINDLASS_PARAMS_DIR, value: /etc/windlass/params }
            - { name: WINDLASS_METRICS_PORT, value: '{{ $service.metricsPort }}' }
            {{- include "windlass.natsVariables" (list $ $name $name) | nindent 12 }}
            {{- if has "redis" $backends }}
            {{- include "windlass.redisVariables" $ | nindent 12 }}
            {{- end }}
            {{- if has "apiPort" $service.uses }}
            - { name: WINDLASS_API_PORT, value: '8080' }
            {{- end }}
            {{- if has "workDir" $service.uses }}
            - { name: WINDLASS_WORK_DIR, value: /tmp/work }
            {{- end }}
            {{- with $plugins }}
            - { name: WINDLASS_PLUGINS, value: {{ keys . | sortAlpha | join "," | quote }} }
            {{- end }}
            {{- if eq $name "app-controller" }}
            # Windlass depends on no Deployment's name. Tools made for Argo CD look here for it.
            - { name: ARGOCD_APPLICATION_CONTROLLER_NAME, value: {{ include "windlass.name" $self }} }
            {{- end }}
            {{- include "windlass.more" $values.env | nindent 12 }}
          {{- with $values.envFrom }}
          envFrom: {{- toYaml . | nindent 12 }}
          {{- end }}
          ports:
            - { name: metrics, containerPort: {{ $service.metricsPort }} }
            {{- if has "apiPort" $service.uses }}
            - { name: api, containerPort: 8080 }
          # Connections still arrive until every proxy has heard that the pod is leaving.
          lifecycle:
            preStop: { exec: { command: [sleep, '3'] } }
            {{- end }}
          {{- include "windlass.probes" (list "metrics" $values) | nindent 10 }}
          volumeMounts:
            - { name: params, mountPath: /etc/windlass/params, readOnly: true }
            - { name: tmp, mountPath: /tmp }
            {{- range $backends }}{{ include "windlass.authorityMount" (list $ .) | nindent 12 }}{{ end }}
            {{- include "windlass.more" $values.volumeMounts | nindent 12 }}
        {{- range $sidecars }}
        {{- include "windlass.pluginContainer" (list $ .) | nindent 8 }}
        {{- end }}
        {{- include "windlass.more" $values.extraContainers | nindent 8 }}
      volumes:
        - name: params
          {{- include "windlass.paramsVolume" (list $ list) | nindent 10 }}
        - name: tmp
          {{- $values.tmpVolume | default (dict "emptyDir" dict) | toYaml | nindent 10 }}
        {{- range $backends }}{{ include "windlass.authorityVolume" (list $ .) | nindent 8 }}{{ end }}
        {{- with $sidecars }}
        {{- include "windlass.pluginVolumes" (list $ .) | nindent 8 }}
        {{- end }}
        {{- include "windlass.more" $values.volumes | nindent 8 }}

{{- $workload := dict "metadata" (include "windlass.metadata" $self) "selector" $selector "values" $values "metrics" $metrics }}
{{- $_ := set $workload "egress" (include "windlass.egress" (list $ $backends) | fromYamlArray) }}
{{- if has "apiPort" $service.uses }}
{{- $_ := set $workload "ingress" (list (dict "ports" (list (dict "port" "api")) "from" (($values.networkPolicy).from | default list))) }}
{{- end }}
{{ include "windlass.extras" $workload }}
{{- end }}
