import { checkReturn, checkTakeover } from '@windlass/migration';
import { MIGRATION_VERDICTS, MigrationCheck, type MigrationFinding } from '@windlass/model';
import { survey } from '@windlass/survey';
import type { Command } from 'commander';
import { connect } from '../connection/api.ts';
import { printList, type Layout } from '../registry/output.ts';
import type { MigrateFlags } from './command.ts';
import { withCluster } from './with-cluster.ts';

type CheckFlags = MigrateFlags & { back?: boolean };

const MOST_PLACES_SHOWN = 2;

const LAYOUT: Layout<MigrationFinding> = {
  columns: {
    VERDICT: ({ verdict }) => verdict,
    KIND: ({ kind }) => kind,
    NAME: ({ name }) => name,
    'USED IN': ({ usedIn = [] }) => {
      const more = usedIn.length - MOST_PLACES_SHOWN;
      return usedIn.slice(0, MOST_PLACES_SHOWN).join(', ') + (more > 0 ? ` +${more}` : '');
    },
    REASON: ({ reason }) => reason,
  },
};

export async function check(flags: CheckFlags, command: Command): Promise<void> {
  const findings = await (flags.remote ? askServer(flags, command) : readCluster(flags));
  if (flags.output !== 'table' || findings.length > 0) printList(flags.output, findings, LAYOUT);
  if (flags.output === 'table') console.log(summaryOf(findings));
  if (findings.some(({ verdict }) => verdict === 'unsupported')) process.exitCode = 1;
}

async function readCluster(flags: CheckFlags): Promise<MigrationFinding[]> {
  const inventory = await withCluster(flags, (client) => survey(client, flags.namespace));
  return flags.back ? checkReturn(inventory, Date.now()) : checkTakeover(inventory);
}

async function askServer({ back = false }: CheckFlags, command: Command): Promise<MigrationFinding[]> {
  const reply = await (await connect(command)).call('GET', '/api/v1/migration/check', { query: { back } });
  return MigrationCheck.parse(reply).items;
}

function summaryOf(findings: readonly MigrationFinding[]): string {
  if (findings.length === 0) return 'Nothing in use relies on Windlass.';
  const counts = MIGRATION_VERDICTS.map(
    (verdict) => `${findings.filter((each) => each.verdict === verdict).length} ${verdict}`,
  );
  return `\n${counts.join(', ')}.`;
}
