/** The packages that hold a program, under each package manager that has one. */
export interface Packages {
  conda?: string;
  debian?: string;
  homebrew?: string;
}

export const CATALOG = {
  etcd: { conda: 'etcd', homebrew: 'etcd' },
  git: { conda: 'git', homebrew: 'git' },
  gitea: { conda: 'gitea', homebrew: 'gitea' },
  helm: { conda: 'kubernetes-helm=4', homebrew: 'helm' },
  // conda-forge's package of this name holds only a Python module.
  jsonnet: { debian: 'jsonnet', homebrew: 'go-jsonnet' },
  'kube-apiserver': { conda: 'kubernetes-server=1.34' },
  'kube-controller-manager': { conda: 'kubernetes-server=1.34' },
  kubectl: { conda: 'kubernetes-client=1.34', homebrew: 'kubernetes-cli' },
  kustomize: { conda: 'kustomize=5', homebrew: 'kustomize' },
  'nats-server': { conda: 'nats-server', debian: 'nats-server', homebrew: 'nats-server' },
  // For tests only. conda-forge's Prometheus comes without it.
  promtool: { debian: 'prometheus', homebrew: 'prometheus' },
  'redis-server': { conda: 'redis-server', homebrew: 'redis' },
} satisfies Record<string, Packages>;

export type Program = keyof typeof CATALOG;

export const ALL_PROGRAMS = Object.keys(CATALOG) as Program[];

export function packagesOf(program: Program): Packages {
  return CATALOG[program];
}
