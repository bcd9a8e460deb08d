import { MIGRATION_VERDICTS, type MigrationFinding, type MigrationVerdict } from '@windlass/model';
import type { Inventory, Reading } from './inventory.ts';

/** One thing that there is to say. What has none is the same in both products. */
export interface Remark {
  verdict: MigrationVerdict;
  reason: string;
}

/** One use of something. */
export interface Use {
  kind: string;
  name: string;
  place?: string;
  remarks: readonly Remark[];
}

export type Examiner = (inventory: Inventory) => Use[];

export const same = (reason: string): Remark => ({ verdict: 'same', reason });
export const different = (reason: string): Remark => ({ verdict: 'different', reason });
export const unsupported = (reason: string): Remark => ({ verdict: 'unsupported', reason });

/** A remark, and when it is due. */
export type Rule<Subject> = readonly [applies: (subject: Subject) => unknown, remark: Remark];

export function remarksBy<Subject>(rules: readonly Rule<Subject>[], subject: Subject): Remark[] {
  return rules.filter(([applies]) => applies(subject)).map(([, remark]) => remark);
}

export function remarksOn({ invalid, ignored }: Reading): Remark[] {
  return [...invalid.map(unsupported), ...ignored.map(different)];
}

/** A check that could not see everything must not pass. */
const forbidden: Examiner = (inventory) =>
  inventory.forbidden.map((name) => ({
    kind: 'access',
    name,
    remarks: [unsupported('could not be checked: the right to read them is missing')],
  }));

/** One finding for each kind and name, with the worst verdict of its uses. The worst findings come first. */
export function findingsOf(inventory: Inventory, examiners: readonly Examiner[]): MigrationFinding[] {
  const groups = new Map<string, [Use, ...Use[]]>();
  for (const use of [forbidden, ...examiners].flatMap((examine) => examine(inventory))) {
    const key = `${use.kind} ${use.name}`;
    if (!groups.get(key)?.push(use)) groups.set(key, [use]);
  }
  return [...groups.values()]
    .map(findingOf)
    .sort((a, b) => rankOf(a) - rankOf(b) || a.kind.localeCompare(b.kind) || a.name.localeCompare(b.name));
}

function findingOf(uses: [Use, ...Use[]]): MigrationFinding {
  const [{ kind, name }] = uses;
  const remarks = uses.flatMap((use) => use.remarks).sort((a, b) => rankOf(a) - rankOf(b));
  const verdict = remarks[0]?.verdict ?? 'same';
  const concerned = uses.filter((use) => verdict === 'same' || use.remarks.some((each) => each.verdict !== 'same'));
  const usedIn = [...new Set(concerned.flatMap(({ place }) => place ?? []))].sort();
  const reason = [...new Set(remarks.map((remark) => remark.reason))].join('; ');
  return { kind, name, verdict, ...(reason && { reason }), ...(usedIn.length > 0 && { usedIn }) };
}

function rankOf({ verdict }: { verdict: MigrationVerdict }): number {
  return MIGRATION_VERDICTS.indexOf(verdict);
}
