// The source of the chart's values.schema.json. What Kubernetes defines is only outlined, and left to its API server.
import { z } from 'zod';

const fields = (shape) => z.strictObject(shape).partial();

const [text, flag] = [z.string(), z.boolean()];
const named = (id, schema) => schema.meta({ id });
const map = named('map', z.looseObject({}));
const maps = named('maps', z.array(map));
const count = named('count', z.int().min(0).max(1_000_000));
const textOrNumber = named('textOrNumber', z.union([text, z.number()]));
const share = named('share', z.union([count, z.string().regex(/^\d+%$/)]));
const matching = (pattern) => z.string().regex(new RegExp(`^(${pattern})$`));

const NAMESPACE = '[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?';
// An address holds no login, which would end up in every pod's definition.
const NATS_SERVER = '(nats|tls)://[^@,/ ]+';

const rules = named('rules', z.array(z.looseObject({ verbs: z.array(text).min(1) })));
const probe = named(
  'probe',
  fields({
    initialDelaySeconds: count,
    periodSeconds: count,
    timeoutSeconds: count,
    successThreshold: count,
    failureThreshold: count,
  }),
);
const POLICY = { enabled: flag, ingress: maps, egress: maps };
const image = { repository: text, tag: textOrNumber };

const POD = {
  resources: named('resources', fields({ requests: map, limits: map, claims: maps })),
  podDisruptionBudget: named('budget', fields({ enabled: flag, minAvailable: share, maxUnavailable: share })),
  securityContext: map,
  podSecurityContext: map,
  podLabels: map,
  podAnnotations: map,
  nodeSelector: map,
  tolerations: maps,
  affinity: map,
  topologySpreadConstraints: maps,
  priorityClassName: text,
  hostAliases: maps,
  dnsConfig: map,
  terminationGracePeriodSeconds: count,
};

const WORKLOAD = {
  ...POD,
  replicas: count,
  autoscaling: named(
    'autoscaling',
    fields({
      enabled: flag,
      minReplicas: count,
      maxReplicas: count,
      targetCPUUtilizationPercentage: count,
      metrics: maps,
      behavior: map,
    }),
  ),
  networkPolicy: named('networkPolicy', fields({ ...POLICY, metricsFrom: maps })),
  serviceMonitor: named(
    'serviceMonitor',
    fields({
      enabled: flag,
      labels: map,
      interval: text,
      scrapeTimeout: text,
      relabelings: maps,
      metricRelabelings: maps,
    }),
  ),
  serviceAccount: named('serviceAccount', fields({ create: flag, name: text, annotations: map })),
  startupProbe: probe,
  livenessProbe: probe,
  readinessProbe: probe,
  strategy: map,
  tmpVolume: map,
  env: maps,
  envFrom: maps,
  volumes: maps,
  volumeMounts: maps,
  initContainers: maps,
  extraContainers: maps,
};

const SERVICE = { ...WORKLOAD, clusterAdminAccess: flag, clusterRoleRules: rules };
const CLIENT_OF_KUBERNETES = { ...SERVICE, extraRoleRules: rules };
const controller = named('controller', fields(CLIENT_OF_KUBERNETES));

const server = fields({
  ...CLIENT_OF_KUBERNETES,
  networkPolicy: fields({ ...POLICY, metricsFrom: maps, from: maps }),
  service: fields({
    type: z.enum(['ClusterIP', 'NodePort', 'LoadBalancer']),
    annotations: map,
    loadBalancerClass: text,
    loadBalancerSourceRanges: z.array(text),
    externalTrafficPolicy: z.enum(['Cluster', 'Local']),
  }),
  ingress: fields({
    enabled: flag,
    className: text,
    hosts: z.array(text),
    path: matching('/.*'),
    tls: maps,
    labels: map,
    annotations: map,
  }),
});

// An entry may be pasted from a container's definition, so keys that the chart does not know are let through.
const plugin = z
  .looseObject({
    ...WORKLOAD,
    name: textOrNumber,
    image: text,
    imagePullPolicy: text,
    spec: map,
    sidecar: flag,
    automountServiceAccountToken: flag,
  })
  .partial();

const BACKEND = {
  ...POD,
  image: named('backendImage', fields(image)),
  existingSecret: text,
  tls: named('tls', fields({ enabled: flag, existingSecret: text })),
};
const shipped = named('shipped', fields({ enabled: flag, namespace: text, labels: map, annotations: map }));

const Values = fields({
  // Helm hands the first to a chart that another depends on, and the second is the usual condition for one.
  global: map,
  enabled: flag,
  fullnameOverride: matching('|[a-z][a-z0-9-]*'),
  image: fields({
    ...image,
    digest: matching('|sha256:[0-9a-f]{64}'),
    pullPolicy: z.enum(['Always', 'IfNotPresent', 'Never']),
  }),
  imagePullSecrets: maps,
  podSecurityContext: map,
  // A name, a glob or an /expression/. A comma would split it in two.
  applicationNamespaces: z.array(matching(`${NAMESPACE}|[^, ]*[*?\\[{][^, ]*|/[^,]+/`)),
  destinationNamespaces: z.array(matching(NAMESPACE)),
  destinationRoleRules: rules,
  configs: fields({ create: flag, cm: map, params: map, rbac: map, notifications: map }),
  credentials: fields({ create: flag }),
  controller,
  server,
  repoServer: fields(SERVICE),
  applicationSet: controller,
  notifications: fields({ ...CLIENT_OF_KUBERNETES, catalog: flag }),
  plugins: z.array(plugin),
  nats: fields({
    ...BACKEND,
    replicas: z.literal([1, 3]),
    external: fields({ url: matching(`|${NATS_SERVER}(,${NATS_SERVER})*`) }),
    logins: z.array(z.strictObject({ name: textOrNumber, events: z.array(text).nullish() })),
    networkPolicy: fields({ ...POLICY, from: maps }),
  }),
  redis: fields({
    ...BACKEND,
    external: fields({ url: matching('|rediss?://[^@,/ ]+(/[0-9]+)?'), username: text }),
    maxMemory: textOrNumber,
    networkPolicy: fields(POLICY),
  }),
  otlp: fields({ address: text }),
  monitoring: fields({ dashboard: shipped, alerts: shipped }),
});

// Helm 3 knows no later draft.
export const VALUES_SCHEMA = z.toJSONSchema(Values, { target: 'draft-7' });
