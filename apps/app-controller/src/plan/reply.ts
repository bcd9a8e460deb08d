import type { OutputOf, planApplication } from '@windlass/bus';
import { groupKindOf, stringifyJson, type KubeObject } from '@windlass/manifest';
import { IN_CLUSTER } from '@windlass/model';
import { describeChange, type Effects, type Marks, type Versions } from '@windlass/plan';
import type { Scope } from '../admission/admission.ts';

export interface Compared extends Versions {
  /** Both sides of an update, without what the application does not compare. */
  readonly shown?: readonly [KubeObject, KubeObject];
}

/** This is where Secrets are masked: only Applications and ApplicationSets leave as they are. */
export function replyOf({ changes, warnings }: Effects<Compared>, scope: Scope): OutputOf<typeof planApplication> {
  const { instanceName, destination, settings } = scope;
  const { tracking, maskedAnnotations } = settings;
  const marks: Marks = { instanceName, namespace: destination.namespace, tracking, maskedAnnotations };
  // In any other cluster they are for another installation to act on.
  const children = destination.server === IN_CLUSTER ? changes.filter(isChild) : [];
  return {
    changes: changes.flatMap(({ before, after, shown, note }) => {
      const change = describeChange(shown?.[0] ?? before, shown?.[1] ?? after, marks);
      return change ? { ...change, note } : [];
    }),
    warnings,
    children: children.map(({ before, after, note }) => ({
      before: before && stringifyJson(before),
      after: after && stringifyJson(after),
      note,
    })),
  };
}

function isChild({ before, after }: Versions): boolean {
  const object = after ?? before;
  return !!object && groupKindOf(object).group === 'argoproj.io' && /^Application(Set)?$/.test(object.kind);
}
