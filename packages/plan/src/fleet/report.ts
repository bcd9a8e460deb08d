import type { ObjectChange, Plan, PlanAction, PlannedChange, PlanRemark } from '@windlass/model';
import type { Settled } from './settle.ts';
import type { Transition } from './transition.ts';

const ACTIONS: PlanAction[] = ['delete', 'create', 'update'];
/** What holds other things comes before them. */
const LEADING_KINDS = ['ApplicationSet', 'Application', 'Namespace'];

interface Member {
  holder: Transition;
  change: ObjectChange;
}

/** Groups the changes that are alike, and puts everything in an order that depends on nothing but its content. */
export function reportOf(settled: readonly Settled[]): Pick<Plan, 'changes' | 'errors' | 'warnings'> {
  const ordered = settled.toSorted(([a], [b]) => compare(a.name, b.name));
  const changes = grouped(ordered).sort(inOrder);
  const isChanged = (project: string | undefined): boolean =>
    changes.some(({ action, kind, name }) => kind === 'AppProject' && name === project && action !== 'delete');
  const errors: PlanRemark[] = [];
  const warnings: PlanRemark[] = [];
  for (const [{ name: app }, outcome] of ordered) {
    for (const message of outcome.warnings) warnings.push({ app, message });
    // A project that the branch wrote must not decide what the plan may read, so the present one's word is all there is.
    const mayPass = outcome.refusedBy !== undefined && isChanged(outcome.refusedBy);
    for (const message of outcome.errors) {
      if (mayPass)
        warnings.push({ app, message: `not planned, since its project changes too. As it is now: ${message}` });
      else errors.push({ app, message });
    }
  }
  return { changes, errors, warnings };
}

function grouped(settled: readonly Settled[]): PlannedChange[] {
  const groups = new Map<string, [Member, ...Member[]]>();
  for (const [holder, { changes }] of settled) {
    for (const change of changes) {
      const { action, group, kind, name, likeness } = change;
      const key = JSON.stringify([
        action,
        group,
        kind,
        name,
        likeness,
        holder.kind === 'ApplicationSet' && holder.name,
      ]);
      const members = groups.get(key);
      if (members) members.push({ holder, change });
      else groups.set(key, [{ holder, change }]);
    }
  }
  return [...groups.values()].map(entryOf);
}

function entryOf(members: [Member, ...Member[]]): PlannedChange {
  const [{ holder, change }] = members;
  const { action, group, kind, name, diff } = change;
  const noteOf = (member: Member): string => member.change.note ?? member.holder.note ?? '';
  const appsAmong = (some: Member[]): string[] =>
    holder.kind === 'Application' ? distinct(some.map((member) => member.holder.name)) : [];
  return {
    ...{ action, group, kind, name },
    namespaces: distinct(members.map((member) => member.change.namespace)),
    apps: appsAmong(members),
    ...(holder.kind === 'ApplicationSet' && { set: holder.name }),
    diff,
    notes: distinct(members.map(noteOf)).map((message) => ({
      message,
      apps: appsAmong(members.filter((member) => noteOf(member) === message)),
    })),
  };
}

function distinct(texts: string[]): string[] {
  return [...new Set(texts)].filter(Boolean).sort();
}

function inOrder(a: PlannedChange, b: PlannedChange): number {
  const rankOf = ({ kind }: PlannedChange): number => [...LEADING_KINDS, kind].indexOf(kind);
  return (
    ACTIONS.indexOf(a.action) - ACTIONS.indexOf(b.action) ||
    rankOf(a) - rankOf(b) ||
    compare(a.kind, b.kind) ||
    compare(a.name, b.name) ||
    compare(a.apps.join(), b.apps.join()) ||
    compare(a.namespaces.join(), b.namespaces.join())
  );
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
