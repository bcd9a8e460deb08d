{{/*
The entries of `plugins` by the name that applications use. Each gains `part`, which names its objects and its password,
`user`, its login to NATS, and `metricsPort`, which differs so that several can share a pod.
*/}}
{{- define "windlass.plugins" -}}
{{- $plugins := dict }}
{{- range $index, $plugin := .Values.plugins }}
{{- $name := required "each of plugins needs a name" .name | toString }}
{{- with (.spec).version }}{{ $name = print $name "-" . }}{{ end }}
{{- if not (regexMatch `^[A-Za-z0-9][\w.+-]*$` $name) }}
{{- fail (printf "plugins: %q may hold only letters, digits and . _ + -" $name) }}
{{- end }}
{{- if hasKey $plugins $name }}{{ fail (printf "plugins: there are two named %s" $name) }}{{ end }}
{{- if not (or .spec .image) }}{{ fail (printf "plugins: %s needs a spec, or an image that holds its plugin.yaml" $name) }}{{ end }}
{{- $slug := regexReplaceAll "[^a-z0-9]+" (lower $name) "-" | trunc 32 | trimSuffix "-" }}
{{- if ne $slug $name }}{{ $slug = print $slug "-" (sha256sum $name | trunc 6) }}{{ end }}
{{- $token := $name | replace "." "%2e" | replace "_" "%5f" | replace "+" "%2b" }}
{{- $added := dict "part" (print "plugin-" $slug) "token" $token "user" (print "plugin." $token) "metricsPort" (add 8085 $index) }}
{{- $_ := set $plugins $name (merge $added $plugin) }}
{{- end }}
{{- toYaml $plugins }}
{{- end }}

{{/* Every login to NATS, by its key in the Secret of passwords. */}}
{{- define "windlass.natsLogins" -}}
{{- $logins := dict }}
{{- range $user, $permissions := .Files.Get "generated/nats-permissions.yaml" | fromYaml }}
{{- $_ := set $logins $user (dict "user" $user "permissions" $permissions) }}
{{- end }}
{{- range include "windlass.plugins" . | fromYaml }}
{{- $permissions := $.Files.Get "generated/nats-plugin-permissions.yaml" | replace "PLUGIN" .token | fromYaml }}
{{- $_ := set $logins .part (dict "user" .user "permissions" $permissions) }}
{{- end }}
{{- range .Values.nats.logins }}
{{- if not (regexMatch "^[a-z0-9-]+$" (toString .name)) }}
{{- fail (printf "nats.logins: the name %q may hold only lower-case letters, digits and dashes" (toString .name)) }}
{{- end }}
{{- $permissions := $.Files.Get "generated/nats-outside-permissions.yaml" | replace "NAME" .name | fromYaml }}
{{- if kindIs "slice" .events }}
{{- $heard := without $permissions.subscribe.allow "windlass.v1.event.>" }}
{{- range .events }}{{ $heard = append $heard (print "windlass.v1.event." .) }}{{ end }}
{{- $_ := set $permissions.subscribe "allow" $heard }}
{{- end }}
{{- $_ := set $logins (print "outside-" .name) (dict "user" (print "outside." .name) "permissions" $permissions) }}
{{- end }}
{{- toYaml $logins }}
{{- end }}

{{/* The init container that gives a plugin's image a Node to run the sidecar on. */}}
{{- define "windlass.copyRuntime" -}}
- name: copy-runtime
  image: {{ include "windlass.image" . | quote }}
  imagePullPolicy: {{ .Values.image.pullPolicy }}
  args: [node, apps/cmp-sidecar/dist/copy-runtime.js, /windlass, /usr/bin/tini-static]
  {{- include "windlass.container" (dict "resources" (dict "requests" (dict "cpu" "10m" "memory" "64Mi"))) | nindent 2 }}
  volumeMounts:
    - { name: plugin-runtime, mountPath: /windlass }
{{- end }}

{{/* Takes (list $ PLUGIN). It runs users' code, so it gets no Redis, no key and a /tmp of its own. */}}
{{- define "windlass.pluginContainer" -}}
{{- $ := first . }}
{{- $plugin := last . -}}
- name: {{ $plugin.part }}
  image: {{ $plugin.image | default (include "windlass.image" $) | quote }}
  {{- with $plugin.imagePullPolicy }}
  imagePullPolicy: {{ . }}
  {{- end }}
  command: [/windlass/tini-static, --, /windlass/ld.so, --library-path, /windlass/lib, /windlass/node, /windlass/sidecar/main.js]
  {{- include "windlass.container" $plugin | nindent 2 }}
  env:
    - { name: WINDLASS_REPLICA, valueFrom: { fieldRef: { fieldPath: metadata.name } } }
    - { name: WINDLASS_PARAMS_DIR, value: /etc/windlass/params }
    - { name: WINDLASS_METRICS_PORT, value: '{{ $plugin.metricsPort }}' }
    {{- include "windlass.natsVariables" (list $ $plugin.user $plugin.part) | nindent 4 }}
    - { name: WINDLASS_WORK_DIR, value: /tmp/work }
    # Renders are cached under this, so a change of any of these renders the plugin's applications again.
    - { name: WINDLASS_PLUGIN_BUILD, value: {{ list (include "windlass.image" $) (pick $plugin "image" "spec" "env" "envFrom" "volumes") | toJson | sha256sum | quote }} }
    {{- if $plugin.spec }}
    - { name: WINDLASS_PLUGIN_FILE, value: /etc/windlass/plugin/plugin.yaml }
    {{- end }}
    {{- include "windlass.more" $plugin.env | nindent 4 }}
    {{- $names := list }}
    {{- range $plugin.env }}{{ $names = append $names .name }}{{ end }}
    {{- if not (has "HOME" $names) }}
    - { name: HOME, value: /tmp }
    {{- end }}
  {{- with $plugin.envFrom }}
  envFrom: {{- toYaml . | nindent 4 }}
  {{- end }}
  ports:
    - { name: plugin-{{ $plugin.metricsPort }}, containerPort: {{ $plugin.metricsPort }} }
  {{- include "windlass.probes" (list $plugin.metricsPort $plugin) | nindent 2 }}
  volumeMounts:
    - { name: plugin-runtime, mountPath: /windlass, readOnly: true }
    - { name: plugin-params, mountPath: /etc/windlass/params, readOnly: true }
    - { name: tmp-{{ $plugin.part }}, mountPath: /tmp }
    {{- if $plugin.spec }}
    - { name: file-{{ $plugin.part }}, mountPath: /etc/windlass/plugin, readOnly: true }
    {{- end }}
    {{- include "windlass.authorityMount" (list $ "nats") | nindent 4 }}
    {{- include "windlass.more" $plugin.volumeMounts | nindent 4 }}
{{- end }}

{{/* Takes (list $ PLUGINS), the plugins of one pod. */}}
{{- define "windlass.pluginVolumes" -}}
{{- $ := first . -}}
- name: plugin-runtime
  emptyDir: {}
{{- /* Not all of them: otlp.headers, for one, may hold a credential. */}}
- name: plugin-params
  {{- include "windlass.paramsVolume" (list $ (list "cmpserver.log.level" "otlp.address" "otlp.insecure" "otlp.attrs")) | nindent 2 }}
{{- range last . }}
- name: tmp-{{ .part }}
  {{- .tmpVolume | default (dict "emptyDir" dict) | toYaml | nindent 2 }}
{{- if .spec }}
- name: file-{{ .part }}
  configMap: { name: {{ include "windlass.name" (list $ .part) }} }
{{- end }}
{{ include "windlass.more" .volumes }}
{{- end }}
{{- end }}
