import { IN_CLUSTER } from '@windlass/model';
import { configMap, deployment } from '../../support/objects.ts';

/** The Deployment has no replicas, so that a real cluster starts no pods. */
const serviceOf = (name, data) => [
  { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name } },
  configMap(name, data),
  { apiVersion: 'v1', kind: 'Service', metadata: { name }, spec: { clusterIP: 'None', selector: { app: name } } },
  deployment(name, { replicas: 0 }),
];

/** For each tool: the files that all its applications read, one application's own, and that one's source. */
export const TOOLS = {
  plain: {
    common: () => ({}),
    files: (name, data) => ({ [`services/${name}/manifests.yaml`]: serviceOf(name, data) }),
    source: (name) => ({ path: `services/${name}` }),
  },
  kustomize: {
    common: (release) => ({
      'template/kustomization.yaml': { resources: ['manifests.yaml'] },
      'template/manifests.yaml': serviceOf('service', { release }),
    }),
    files: (name, { setting }) => ({
      [`services/${name}/kustomization.yaml`]: {
        resources: ['../../template'],
        nameSuffix: name.replace('service', ''),
        patches: [{ path: 'setting.yaml' }],
      },
      [`services/${name}/setting.yaml`]: configMap('service', { setting }),
    }),
    source: (name) => ({ path: `services/${name}` }),
  },
  helm: {
    common: (release) => ({
      'charts/service/Chart.yaml': { apiVersion: 'v2', name: 'service', version: '0.1.0' },
      'charts/service/templates/manifests.yaml': serviceOf('{{ .Values.name }}', {
        release,
        setting: '{{ .Values.setting }}',
      }),
    }),
    files: (name, { setting }) => ({ [`services/${name}.yaml`]: { name, setting } }),
    source: (name) => ({ path: 'charts/service', helm: { valueFiles: [`/services/${name}.yaml`] } }),
  },
};

/** One repository of services. Each has a ConfigMap with a `setting` of its own and a `release` that all share. */
export class Workload {
  release = 'one';

  constructor(count, tools) {
    this.tools = tools.map((name) => TOOLS[name]);
    this.services = Array.from({ length: count }, (_, index) => ({
      name: `service-${index}`,
      tool: this.tools[index % tools.length],
      setting: 'initial',
    }));
  }

  filesOf({ name, tool, setting }) {
    return tool.files(name, { setting, release: this.release });
  }

  allFiles() {
    const parts = [
      ...this.tools.map((tool) => tool.common(this.release)),
      ...this.services.map((each) => this.filesOf(each)),
    ];
    return Object.fromEntries(parts.flatMap(Object.entries));
  }

  /** `run` names the branch, the destination namespace, and a label on everything that the benchmark makes. */
  applicationOf({ name, tool }, repoURL, run) {
    return {
      apiVersion: 'argoproj.io/v1alpha1',
      kind: 'Application',
      metadata: { name: `${run}-${name}`, labels: { bench: run } },
      spec: {
        project: 'default',
        source: { repoURL, targetRevision: run, ...tool.source(name) },
        destination: { server: IN_CLUSTER, namespace: run },
        syncPolicy: { automated: { prune: true, selfHeal: true } },
      },
    };
  }
}
