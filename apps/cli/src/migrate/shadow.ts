import { ShadowReport, type Disagreement } from '@windlass/model';
import type { Command } from 'commander';
import { connect } from '../connection/api.ts';
import { printList, type Layout } from '../registry/output.ts';
import { shadowHere, type ShadowFlags } from './shadow-here.ts';

const LAYOUT: Layout<Disagreement> = { columns: { APPLICATION: ({ app }) => app, REASON: ({ reason }) => reason } };

export async function shadow(flags: ShadowFlags, command: Command): Promise<void> {
  const { compared, disagreements } = await (flags.remote ? askServer(command) : shadowHere(flags));
  const { length } = disagreements;
  if (flags.output !== 'table' || length > 0) printList(flags.output, disagreements, LAYOUT);
  if (flags.output === 'table')
    console.log(`${length > 0 ? '\n' : ''}Windlass agrees on ${compared - length} of ${compared} applications.`);
  if (length > 0) process.exitCode = 1;
}

async function askServer(command: Command): Promise<ShadowReport> {
  return ShadowReport.parse(await (await connect(command)).call('GET', '/api/v1/migration/shadow'));
}
