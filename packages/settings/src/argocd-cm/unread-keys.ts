import { matchesGlob } from '@windlass/go-syntax';
import type { KeyReader } from './key-reader.ts';

/** Every key that some service reads, as globs. */
export const READ_KEYS = [
  'accounts.*',
  'additionalUrls',
  'admin.enabled',
  'application.allowedNodeLabels',
  'application.instanceLabelKey',
  'application.links',
  'application.resourceTrackingMethod',
  'application.sync.impersonation.enabled',
  'application.sync.impersonation.enforced',
  'application.sync.requireOverridePrivilegeForRevisionSync',
  'cluster.inClusterEnabled',
  'excludedResources',
  'exec.enabled',
  'exec.shells',
  'globalProjects',
  'helm.enable',
  'helm.valuesFileSchemes',
  'help.chatText',
  'help.chatUrl',
  'installationID',
  'jsonnet.enable',
  'kustomize.buildOptions',
  'kustomize.enable',
  'kustomize.path.*',
  'kustomize.version.*',
  'oidc.config',
  'oidc.tls.insecure.skip.verify',
  'passwordPattern',
  'project.links',
  'resource.compareoptions',
  'resource.customizations',
  'resource.customizations.*',
  'resource.excludeEventLabelKeys',
  'resource.exclusions',
  'resource.ignoreResourceUpdatesEnabled',
  'resource.includeEventLabelKeys',
  'resource.inclusions',
  'resource.links',
  'resource.respectRBAC',
  'resource.sensitive.mask.annotations',
  'server.maxPodLogsToRender',
  'server.rbac.disableApplicationFineGrainedRBACInheritance',
  'statusbadge.enabled',
  'statusbadge.url',
  'timeout.hard.reconciliation',
  'timeout.reconciliation',
  'timeout.reconciliation.jitter',
  'ui.bannercontent',
  'ui.bannerpermanent',
  'ui.bannerposition',
  'ui.bannerurl',
  'ui.cssurl',
  'url',
  'users.anonymous.enabled',
  'users.session.duration',
  'webhook.maxPayloadSizeMB',
  'windlass.health.fallback',
  'windlass.sync.replace.*',
  'windlass.webhook.maxPerSecond',
];

/** For the unread keys that have a way out. */
const ADVICE: [glob: string, advice: string][] = [
  ['configManagementPlugins', 'plugins declared here never run; make sidecars of them with `windlass plugin migrate`'],
  ['dex.config', 'is not read; run Dex by itself, and name it as the issuer in oidc.config'],
  ['{repositories,helm.repositories}', 'is not read; declare each repository as a Secret'],
  ['repository.credentials', 'is not read; declare each template as a repo-creds Secret'],
  ['kustomize.buildOptions.*', 'is not read; every version is run with kustomize.buildOptions'],
];

export function isReadKey(key: string): boolean {
  return READ_KEYS.some((glob) => matchesGlob(glob, key));
}

export function reportUnreadKeys(keys: KeyReader): void {
  const unread = Object.keys(keys.raw).filter((key) => !isReadKey(key));
  for (const key of unread.filter((key) => keys.scalar(key))) {
    keys.ignore(key, ADVICE.find(([glob]) => matchesGlob(glob, key))?.[1] ?? 'is not a key that Windlass reads');
  }
}
