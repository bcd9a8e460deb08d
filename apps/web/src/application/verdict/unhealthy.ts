import type { HealthStatusCode } from '@windlass/model';
import { showNode } from '../params.ts';
import { descendantsOf, infoOf, isPod, type Resource } from '../resources/resource.ts';
import { counted } from '../../wording.ts';
import type { Cause, Verdict } from './verdict.ts';

/** Names the resource that gives the application this health and, if a pod below it is failing, that pod. */
export function unhealthy(status: HealthStatusCode, tone: Verdict['tone'], predicate: string): Cause {
  return ({ app, resources }) => {
    if (app.status?.health?.status !== status) return undefined;
    const all = resources.filter(({ managed, health }) => managed && !managed.hook && health?.status === status);
    const pod = failingPodBelow(all, resources);
    const first = all.find((each) => !pod || descendantsOf([each], resources).includes(pod));
    if (!first) return { tone, sentence: `A resource ${predicate}.` };
    const more = all.length > 1 ? `, like ${counted(all.length - 1, 'other resource')}` : '';
    const { key, health, kind } = pod ?? first;
    return {
      tone: pod ? 'danger' : tone,
      sentence: `${first.kind} ${first.name} ${predicate}${more}${blame(pod)}.`,
      detail: health?.message,
      next: { label: `Open the ${kind}`, params: showNode(key) },
    };
  };
}

export const progressing = unhealthy('Progressing', 'info', 'is not ready yet');

/** A rollout with a failing pod counts as progressing for minutes, though it will not get there. */
export const stuckOnPod: Cause = (facts) => {
  const verdict = progressing(facts);
  return verdict && verdict.tone === 'danger' && verdict;
};

export function failingPodBelow(owners: readonly Resource[], resources: readonly Resource[]): Resource | undefined {
  return descendantsOf(owners, resources).find((each) => isPod(each) && each.health?.status === 'Degraded');
}

/** The end of a sentence. */
export function blame(pod: Resource | undefined): string {
  return pod ? `: its pod ${pod.name} reports ${infoOf(pod, 'Status Reason') ?? 'a failure'}` : '';
}
