// Which pods are Argo CD's application controller at work.

const NAME = 'app.kubernetes.io/name';
const PROGRAM = 'argocd-application-controller';

/** Narrows a list to the pods that may be rivals. */
export const CANDIDATES = `${NAME},${NAME}!=windlass`;

export interface Pod {
  metadata: { namespace?: string; name: string; resourceVersion?: string; labels?: Record<string, string> };
  spec?: { containers?: { command?: string[]; args?: string[]; env?: { name: string }[] }[] };
  status?: { conditions?: { type: string; status: string }[] };
}

/** One that is being deleted counts until it is no longer ready, since it works on until then. */
export function isRival(pod: Pod): boolean {
  const isReady = pod.status?.conditions?.some(({ type, status }) => type === 'Ready' && status === 'True') ?? false;
  return isReady && isArgoController(pod) && !isOurs(pod);
}

/** Argo CD's Helm chart and its operator put a prefix of the user's choice before `-application-controller`. */
function isArgoController({ metadata: { labels = {} }, spec }: Pod): boolean {
  const name = labels[NAME] ?? '';
  const words = (spec?.containers ?? []).flatMap(({ command = [], args = [] }) => [...command, ...args]);
  const isOfArgo = labels['app.kubernetes.io/part-of'] === 'argocd' || words.some((word) => word.includes(PROGRAM));
  return name === PROGRAM || (name.endsWith('-application-controller') && isOfArgo);
}

/** Ours may have been given Argo CD's labels, for the sake of existing monitors and network policies. */
function isOurs({ spec }: Pod): boolean {
  return (spec?.containers ?? []).some(({ env = [] }) => env.some(({ name }) => name === 'WINDLASS_NATS_URL'));
}
