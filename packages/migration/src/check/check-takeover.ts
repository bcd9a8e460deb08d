import type { MigrationFinding } from '@windlass/model';
import { findingsOf } from '../findings.ts';
import type { Inventory } from '../inventory.ts';
import { behaviours } from './behaviours.ts';
import { configMaps } from './config-maps.ts';
import { generators } from './generators.ts';
import { notifications } from './notifications.ts';
import { parameters } from './parameters.ts';
import { processes } from './processes.ts';
import { projects } from './projects.ts';
import { secrets } from './secrets.ts';
import { settings } from './settings.ts';
import { sources } from './sources.ts';

const EXAMINERS = [
  ...[settings, parameters, configMaps, secrets, processes],
  ...[projects, sources, generators, notifications, behaviours],
];

/** How everything that an installation of Argo CD uses would fare under Windlass. */
export function checkTakeover(inventory: Inventory): MigrationFinding[] {
  return findingsOf(inventory, EXAMINERS);
}
