// What an ApplicationSet's status says, in the terms of its page.
import type { ApplicationSet, ApplicationSetApplicationStatus, ApplicationSetCondition } from '@windlass/model';

export function trueCondition({ status }: ApplicationSet, type: string): ApplicationSetCondition | undefined {
  return status?.conditions?.find((condition) => condition.type === type && condition.status === 'True');
}

export function generatorsOf({ spec }: ApplicationSet): string[] {
  return [
    ...new Set(spec.generators.flatMap((generator) => Object.keys(generator).filter((key) => key !== 'selector'))),
  ];
}

export interface HeldDeletion {
  listId: string;
  count: number;
  /** A long list ends with how many more there are. */
  names: string[];
}

export function heldDeletionOf(set: ApplicationSet): HeldDeletion | undefined {
  const { message = '' } = trueCondition(set, 'DeletionHeld') ?? {};
  const [, count, listId, names = ''] = /^(\d+) of .*?\(list (\w+)\).* Held: (.*)$/s.exec(message) ?? [];
  return listId ? { listId, count: Number(count), names: names.split(', ') } : undefined;
}

export interface Step {
  title: string;
  selects: string[];
  maxUpdate?: string | number;
  apps: ApplicationSetApplicationStatus[];
}

/** Empty without a staged rollout. Applications that no step selects come last, as a step of their own. */
export function stepsOf({ spec, status }: ApplicationSet): Step[] {
  if (spec.strategy?.type !== 'RollingSync') return [];
  const all = status?.applicationStatus ?? [];
  const steps = (spec.strategy.rollingSync?.steps ?? []).map(({ matchExpressions = [], maxUpdate }, index) => ({
    title: `Step ${index + 1}`,
    selects: matchExpressions.map(
      ({ key = '', operator = '', values = [] }) => `${key} ${operator} ${values.join(', ')}`,
    ),
    maxUpdate,
    apps: all.filter(({ step }) => Number(step) === index + 1),
  }));
  const rest = all.filter(({ step }) => !steps[Number(step) - 1]);
  return rest.length > 0 ? [...steps, { title: 'In no step, so never synced', selects: [], apps: rest }] : steps;
}
