// Our keys in the ConfigMaps, our fields in Argo CD's keys, and what only our Secrets know.
import { escapeGlob } from '@windlass/go-syntax';
import { isJsonObject, parseYaml, type Json } from '@windlass/manifest';
import { different, unsupported, type Examiner, type Remark, type Use } from '../findings.ts';
import type { ReadSetting } from '../inventory.ts';
import { SECRETS_BY_NAME } from '../secret-names.ts';

const IGNORED = unsupported('Argo CD ignores this key');
const OUR_FILTER_FIELDS = ['group', 'kind', 'clusterURL', 'namespaces', 'scope'];

export const settings: Examiner = ({ settings: keys, configMaps, secretKeys }) => {
  const parameters = Object.keys(configMaps.get('argocd-cmd-params-cm') ?? {}).filter(isOurs);
  const revoked: Use = {
    kind: 'secret',
    name: SECRETS_BY_NAME.revokedTokens,
    remarks: [different('Argo CD ignores it, so a token that was logged out works again until it expires')],
  };
  return [
    ...keys.map((setting) => ({ kind: 'setting', name: setting.key, place: 'argocd-cm', remarks: remarksOn(setting) })),
    ...parameters.map((name) => ({ kind: 'setting', name, place: 'argocd-cmd-params-cm', remarks: [IGNORED] })),
    ...(secretKeys.has(revoked.name) ? [revoked] : []),
  ];
};

function isOurs(key: string): boolean {
  return key.startsWith('windlass.') || key === 'excludedResources';
}

function remarksOn({ key, value, isRead, invalid }: ReadSetting): Remark[] {
  if (isOurs(key)) return [IGNORED];
  if (!isRead || invalid.length > 0) return [];
  if (/^resource\.(ex|in)clusions$/.test(key)) return filterRemarks(parseYaml(value));
  return /^(yes|on)$/i.test(value.trim()) ? [different('Argo CD takes only `true` for on')] : [];
}

function filterRemarks(document: Json): Remark[] {
  const entries = Array.isArray(document) ? document.filter(isJsonObject) : [];
  const fields = OUR_FILTER_FIELDS.filter((field) => entries.some((entry) => field in entry));
  const kinds = entries.flatMap(({ kinds }) => (Array.isArray(kinds) ? kinds : []));
  const hasGlob = kinds.some((kind) => typeof kind === 'string' && kind !== '*' && escapeGlob(kind) !== kind);
  return [
    ...(fields.length > 0 ? [unsupported(`Argo CD ignores ${fields.join(', ')}, so such an entry matches more`)] : []),
    ...(hasGlob ? [unsupported('Argo CD takes no globs in kinds, so such an entry matches less')] : []),
  ];
}
