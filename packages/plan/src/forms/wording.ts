// What the text and the Markdown say alike.
import type { Plan, PlanAction, PlannedChange, PlanNote } from '@windlass/model';

const ACTIONS: PlanAction[] = ['delete', 'create', 'update'];

export function exitCodeOf({ changes, errors }: Pick<Plan, 'changes' | 'errors'>): 0 | 1 | 2 {
  if (errors.length > 0) return 2;
  return changes.length > 0 ? 1 : 0;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** An object counts once for each application that holds it. */
export function summaryOf({ changes, errors }: Plan): string {
  const parts = ACTIONS.flatMap((action) => {
    const entries = changes.filter((change) => change.action === action);
    const count = entries.reduce((sum, { apps }) => sum + Math.max(apps.length, 1), 0);
    return count > 0 ? `${count} to ${action}` : [];
  });
  const found = parts.length > 0 ? `${parts.join(', ')}.` : '';
  if (errors.length === 0) return found || 'No changes.';
  return `${found} The plan is incomplete: ${counted(errors.length, 'error')}.`.trim();
}

/** With its namespace, if it has the same one wherever it changes. */
export function objectNameOf({ kind, name, namespaces }: PlannedChange): string {
  return `${kind} ${namespaces.length === 1 ? `${namespaces.join()}/` : ''}${name}`;
}

/** Empty if the note is true of them all. */
export function exceptionsIn(change: PlannedChange, { apps }: PlanNote): string[] {
  return apps.length < change.apps.length ? apps : [];
}

/** Nothing in it can drive a terminal, or turn the direction of writing to hide what a line says. */
export function inert(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\u202A-\u202E\u2066-\u2069]/gu, '\uFFFD');
}

export function oneLine(text: string): string {
  return inert(text).replace(/[\n\t]+/g, ' ');
}
