// Secrets are named, and so are their keys. No remark holds a value.
import { matchesGlob } from '@windlass/go-syntax';
import type { Cluster, Repository } from '@windlass/model';
import { different, remarksBy, remarksOn, unsupported } from '../findings.ts';
import type { Examiner, Remark, Rule, Use } from '../findings.ts';
import type { Inventory } from '../inventory.ts';
import { SECRETS_BY_NAME } from '../secret-names.ts';
import { HYDRATOR } from './key-rules.ts';

/** The keys of argocd-secret that api-server reads. */
export const SERVER_SECRET_KEYS = [
  '{admin,accounts.*}.{password,passwordMtime,tokens}',
  'server.secretkey',
  'tls.{crt,key}',
  'webhook.{github,gitlab,bitbucketserver,gogs}.secret',
  'webhook.bitbucket.uuid',
  'webhook.azuredevops.{username,password}',
];

const CLUSTER_RULES: Rule<Cluster>[] = [
  [({ config }) => config.awsAuthConfig, different('argocd-k8s-auth must be mounted in app-controller')],
  [({ config }) => config.execProviderConfig, different('its login program must be mounted in app-controller')],
  [({ shard }) => shard !== undefined, different('shard keeps clusters together, and names no replica')],
];

const REPOSITORY_RULES: Rule<Repository>[] = [
  [({ depth }) => depth, different('depth has no effect: the mirror has the whole history')],
];

const OTHER_TYPES = new Map<string, Remark[]>([
  ['scm-creds', []],
  ['repository-write', [HYDRATOR]],
  ['repo-write-creds', [HYDRATOR]],
]);

export const secrets: Examiner = (inventory) => [
  ...serverSecret(inventory),
  ...clusters(inventory),
  ...inventory.repositories.map((secret) => ({
    kind: 'repository',
    name: secret.name,
    remarks: [...remarksOn(secret), ...remarksBy(REPOSITORY_RULES, secret.value)],
  })),
  ...inventory.templates.map((secret) => ({ kind: 'credentials', name: secret.name, remarks: remarksOn(secret) })),
  ...inventory.otherSecrets.map(({ name, type }) => ({
    kind: 'secret',
    name,
    remarks: OTHER_TYPES.get(type) ?? [unsupported(`Windlass has no Secrets of the type ${type}`)],
  })),
  ...(inventory.secretKeys.has(SECRETS_BY_NAME.serverTls)
    ? [{ kind: 'secret', name: SECRETS_BY_NAME.serverTls, remarks: [] }]
    : []),
];

function serverSecret({ secretKeys, configMaps }: Inventory): Use[] {
  const oidcConfig = configMaps.get('argocd-cm')?.['oidc.config'] ?? '';
  const isRead = (key: string): boolean =>
    SERVER_SECRET_KEYS.some((glob) => matchesGlob(glob, key)) || oidcConfig.includes(`$${key}`);
  return (secretKeys.get(SECRETS_BY_NAME.server) ?? []).map((key) => ({
    kind: 'setting',
    name: key,
    place: SECRETS_BY_NAME.server,
    remarks: isRead(key) ? [] : [different('Windlass does not read this key, and oidc.config does not refer to it')],
  }));
}

function clusters(inventory: Inventory): Use[] {
  const servers = inventory.clusters.map(({ value }) => value.server);
  const isShared = ({ server }: Cluster): boolean => servers.indexOf(server) !== servers.lastIndexOf(server);
  const rules: Rule<Cluster>[] = [
    ...CLUSTER_RULES,
    [isShared, different('several Secrets name its server, and only the oldest is used')],
  ];
  return inventory.clusters.map((secret) => ({
    kind: 'cluster',
    name: secret.name,
    remarks: [...remarksOn(secret), ...remarksBy(rules, secret.value)],
  }));
}
