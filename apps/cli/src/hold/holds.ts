import { describeTarget } from '@windlass/delivery';
import type { Hold } from '@windlass/model';
import type { Command } from 'commander';
import { Applications } from '../app/applications.ts';
import { CommandFailure } from '../command-failure.ts';
import { asData, table } from '../terminal/table.ts';
import { printable } from '../terminal/text.ts';
import type { HoldFlags } from './command.ts';

const HOLDS = '/api/v1/holds';

const COLUMNS: Record<string, (hold: Hold) => string> = {
  ON: targetOf,
  APPLICATIONS: ({ applications = [] }) => String(applications.length),
  OWNER: ({ owner }) => owner,
  UNTIL: ({ until }) => until,
  REASON: ({ reason }) => reason,
};

export async function runHold(name: string | undefined, flags: HoldFlags, command: Command): Promise<void> {
  const { selector, cluster, project, for: duration, reason, release, output } = flags;
  const targets = [name, selector, cluster].filter((target) => target !== undefined);
  const isListing = [...targets, project, duration, reason, release].every((given) => given === undefined);
  if (!isListing && targets.length !== 1)
    throw new CommandFailure('name one of: an application, --selector, --cluster');
  if (!isListing && !release && !(duration && reason))
    throw new CommandFailure('a hold needs --for, such as --for 2h, and --reason');

  const applications = await Applications.of(command);
  const { api } = applications;
  const app = name === undefined ? undefined : applications.named(name);
  const target = { name: app?.name, appNamespace: app?.namespace, selector, cluster, project };
  if (isListing) {
    const { items = [] } = await api.call<{ items?: Hold[] }>('GET', HOLDS);
    const rows = items.map((hold) => Object.values(COLUMNS).map((cell) => cell(hold)));
    console.log(asData(output, items) ?? table(Object.keys(COLUMNS), rows));
  } else if (release) {
    const { items = [] } = await api.call<{ items?: Hold[] }>('DELETE', HOLDS, { query: target });
    console.log(asData(output, items) ?? items.map((hold) => outcome('Released', hold)).join('\n'));
  } else {
    const hold = await api.call<Hold>('POST', HOLDS, { body: { ...target, duration, reason } });
    console.log(asData(output, hold) ?? `${outcome('Held', hold)} until ${hold.until}`);
  }
}

function targetOf(hold: Hold): string {
  const { application, appNamespace, projects } = hold;
  if (application) return `application ${appNamespace}/${application}`;
  return describeTarget(hold) + (projects?.length ? ` in ${projects.join(', ')}` : '');
}

function outcome(verb: string, hold: Hold): string {
  const count = hold.applications?.length ?? 0;
  const reach = hold.application ? '' : ` (${count} ${count === 1 ? 'application' : 'applications'})`;
  return printable(`${verb} ${targetOf(hold)}${reach}`);
}
