import type { HealthStatusCode } from '@windlass/model';
import { showNode } from '../params.ts';
import { descendantsOf, infoOf, isPod } from '../resources/resource.ts';
import { counted } from '../wording.ts';
import type { Cause, Verdict } from './verdict.ts';

/** Names the resource that gives the application this health and, if a pod below it is failing, that pod. */
export function unhealthy(status: HealthStatusCode, tone: Verdict['tone'], predicate: string): Cause {
  return ({ app, resources }) => {
    if (app.status?.health?.status !== status) return undefined;
    const [first, ...others] = resources.filter(
      ({ managed, health }) => managed && !managed.hook && health?.status === status,
    );
    if (!first) return { tone, sentence: `A resource ${predicate}.` };
    const pod = descendantsOf([first], resources).find((each) => isPod(each) && each.health?.status === 'Degraded');
    const more = others.length > 0 ? `, like ${counted(others.length, 'other resource')}` : '';
    const why = pod ? `: its pod ${pod.name} reports ${infoOf(pod, 'Status Reason') ?? 'a failure'}` : '';
    const { key, health, kind } = pod ?? first;
    return {
      tone: pod ? 'danger' : tone,
      sentence: `${first.kind} ${first.name} ${predicate}${more}${why}.`,
      detail: health?.message,
      next: { label: `Open the ${kind}`, params: showNode(key) },
    };
  };
}
