// What Argo CD's pods are told beside the ConfigMaps, which Windlass's pods therefore do not inherit. Names only.
import { different, type Examiner, type Use } from '../findings.ts';
import type { Container } from '../inventory.ts';

const PROGRAM = /\bargocd-(server|repo-server|application-controller|applicationset-controller|notifications)$/;

/** What the install manifests and the Helm chart set to wire Argo CD's own parts together. */
const WIRING_FLAG = /^--(port|(metrics|probe|webhook)-(port|addr)|namespace|argocd-repo-server.*|log(level|format))$/;
const WIRING_VARIABLE = /^ARGOCD_(CONTROLLER_REPLICAS|\w+_NAME)$/;

const FLAG = different("Windlass's services take no flags: set the same in argocd-cmd-params-cm");
const VARIABLE = different("Windlass's pods do not have it: set the same in argocd-cmd-params-cm, or in the chart");
const SIDECAR = different("it must become an entry of the chart's plugins, with the same image and plugin.yaml");

export const processes: Examiner = ({ containers }) => containers.flatMap(usesOf);

function usesOf({ name: container, command = [], args = [], env = [] }: Container): Use[] {
  const words = [...command, ...args];
  if (words.some((word) => word.endsWith('argocd-cmp-server')))
    return [{ kind: 'sidecar', name: container, remarks: [SIDECAR] }];
  const place = words.map((word) => PROGRAM.exec(word)?.[0]).find(Boolean);
  if (!place) return [];
  const flags = words.flatMap((word) => /^--[\w-]+/.exec(word)?.[0] ?? []).filter((flag) => !WIRING_FLAG.test(flag));
  const variables = env.filter(({ name, value }) => value && name.startsWith('ARGOCD_') && !WIRING_VARIABLE.test(name));
  return [
    ...flags.map((name) => ({ kind: 'flag', name, place, remarks: [FLAG] })),
    ...variables.map(({ name }) => ({ kind: 'variable', name, place, remarks: [VARIABLE] })),
  ];
}
