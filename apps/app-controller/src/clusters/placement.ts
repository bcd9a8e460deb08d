// Where pods run and what they ask for: the little of a Pod and a Node that a tree's hosts are made from.
import { canonicalQuantity, parseQuantity } from '@windlass/go-syntax';
import type { KubeObject } from '@windlass/manifest';
import type { HostInfo } from '@windlass/model';

export const MEASURED = ['cpu', 'memory'] as const;

/** In thousandths of the resource's unit. */
export type Amounts = Record<(typeof MEASURED)[number], number>;

type Quantities = Partial<Record<keyof Amounts, string>>;

interface Container {
  restartPolicy?: string;
  resources?: { requests?: Quantities };
}

interface Pod extends KubeObject {
  spec: { nodeName?: string; containers: Container[]; initContainers?: Container[]; overhead?: Quantities };
  status?: { phase?: string };
}

interface Node extends KubeObject {
  status?: { capacity?: Quantities; nodeInfo?: HostInfo['systemInfo'] };
}

export interface Placement {
  readonly node: string;
  readonly requests: Amounts;
}

export interface Host extends Pick<HostInfo, 'labels' | 'systemInfo'> {
  readonly capacity: Amounts;
}

/** Only a pod that has been scheduled has one. */
export function placementOf(object: KubeObject): Placement | undefined {
  if (object.apiVersion !== 'v1' || object.kind !== 'Pod') return undefined;
  const { spec, status } = object as Pod;
  if (!spec.nodeName) return undefined;
  const hasEnded = status?.phase === 'Succeeded' || status?.phase === 'Failed';
  return { node: spec.nodeName, requests: amounts((resource) => (hasEnded ? 0 : requestOf(spec, resource))) };
}

export function hostOf(object: KubeObject): Host | undefined {
  if (object.apiVersion !== 'v1' || object.kind !== 'Node') return undefined;
  const { metadata, status } = object as Node;
  const capacity = amounts((resource) => thousandths(status?.capacity?.[resource]));
  return { capacity, labels: metadata.labels, systemInfo: status?.nodeInfo };
}

/** As the scheduler counts: init containers run one at a time, beside the sidecars that were started before them. */
function requestOf({ containers, initContainers = [], overhead }: Pod['spec'], resource: keyof Amounts): number {
  const asked = ({ resources }: Container): number => thousandths(resources?.requests?.[resource]);
  let [sidecars, starting] = [0, 0];
  for (const container of initContainers) {
    starting = Math.max(starting, sidecars + asked(container));
    if (container.restartPolicy === 'Always') sidecars += asked(container);
  }
  const running = containers.reduce((sum, container) => sum + asked(container), sidecars);
  return Math.max(starting, running) + thousandths(overhead?.[resource]);
}

function amounts(of: (resource: keyof Amounts) => number): Amounts {
  return { cpu: of('cpu'), memory: of('memory') };
}

function thousandths(quantity: string | undefined): number {
  return Math.round(parseQuantity(canonicalQuantity(quantity) ?? '0') * 1000);
}
