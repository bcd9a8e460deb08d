import type { MigrationFinding } from '@windlass/model';
import { findingsOf } from '../findings.ts';
import type { Inventory } from '../inventory.ts';
import { marks } from './marks.ts';
import { records } from './records.ts';
import { settings } from './settings.ts';

/** Everything in use that Argo CD would ignore, or take otherwise. What it would take the same is left out. */
export function checkReturn(inventory: Inventory, now: number): MigrationFinding[] {
  const findings = findingsOf(inventory, [settings, marks, () => records(inventory, now)]);
  return findings.filter(({ verdict }) => verdict !== 'same');
}
