// argocd-rbac-cm, the ConfigMaps of trusted keys, and those that Windlass has no use for.
import { Failure } from '@windlass/model';
import { RbacPolicy } from '@windlass/policy';
import { different, unsupported, type Examiner, type Remark } from '../findings.ts';
import type { Data } from '../inventory.ts';
import { UNKNOWN_KEY } from './key-rules.ts';

const RBAC_KEY = /^(policy\.(csv|.+\.csv|default|matchMode)|scopes)$/;

const BY_KEY = new Map<string, (key: string, data: Data) => Remark[]>([
  ['argocd-rbac-cm', (key, data) => (RBAC_KEY.test(key) ? policyRemarks(key, data) : [UNKNOWN_KEY])],
  ['argocd-ssh-known-hosts-cm', (key) => (key === 'ssh_known_hosts' ? [] : [UNKNOWN_KEY])],
  ['argocd-tls-certs-cm', () => []],
  ['argocd-gpg-keys-cm', () => []],
]);

const EXAMINED_ELSEWHERE = ['argocd-cm', 'argocd-cmd-params-cm', 'argocd-notifications-cm'];

export const configMaps: Examiner = (inventory) => {
  const sets = JSON.stringify(inventory.applicationSets.map(({ spec }) => spec.generators));
  return [...inventory.configMaps].flatMap(([name, data]) => {
    const remarksOn = BY_KEY.get(name);
    if (remarksOn)
      return Object.keys(data).map((key) => ({
        kind: 'setting',
        name: key,
        place: name,
        remarks: remarksOn(key, data),
      }));
    const isLeftOut = name.startsWith('argocd-') && !EXAMINED_ELSEWHERE.includes(name) && !sets.includes(`"${name}"`);
    return isLeftOut ? { kind: 'configmap', name, remarks: [different('Windlass does not read it')] } : [];
  });
};

function policyRemarks(key: string, data: Data): Remark[] {
  try {
    new RbacPolicy({ 'policy.matchMode': data['policy.matchMode'] ?? '', [key]: data[key] ?? '' });
    return [];
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return [unsupported(`no policy is loaded until this is mended: ${error.message}`)];
  }
}
