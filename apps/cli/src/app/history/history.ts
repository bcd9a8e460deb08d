import { markOf } from '@windlass/delivery';
import { type Application, redactUrl, type RevisionHistory, revisionsOf, sourcesOf } from '@windlass/model';
import type { Command } from 'commander';
import { CommandFailure } from '../../command-failure.ts';
import { asData, table } from '../../terminal/table.ts';
import { addressed, qualifiedName } from '../applications.ts';
import { shortRevision } from '../describe.ts';
import { followSync } from '../sync/follow-sync.ts';
import { phaseProblem } from '../sync/verdict.ts';
import type { RollbackFlags } from './commands.ts';

export async function printHistory(output: string, command: Command): Promise<void> {
  const { applications, app } = await addressed(command);
  const entries = (await applications.get(app)).status?.history ?? [];
  if (output === 'id') for (const { id } of entries) console.log(String(id));
  else console.log(asData(output, entries) ?? historyTable(entries));
}

/** A row for each source of each entry. */
export function historyTable(entries: RevisionHistory[]): string {
  const rows = entries.flatMap((entry) => {
    const by = entry.initiatedBy?.automated ? 'automated sync' : entry.initiatedBy?.username;
    return sourcesOf(entry).map(({ repoURL, targetRevision }, index) => {
      const revision = `${targetRevision || 'HEAD'} (${shortRevision(revisionsOf(entry)[index] ?? '')})`;
      return [String(entry.id), entry.deployedAt, revision, by, redactUrl(repoURL)];
    });
  });
  return table(['ID', 'DATE', 'REVISION', 'BY', 'SOURCE'], rows);
}

export async function rollBack(chosen: number | undefined, flags: RollbackFlags, command: Command): Promise<void> {
  const { applications, app } = await addressed(command);
  const id = chosen ?? (await applications.get(app)).status?.history?.at(-2)?.id;
  if (id === undefined) throw new CommandFailure(`application "${qualifiedName(app)}" has no earlier deployment`);
  const { prune, pin } = flags;
  const started = await applications.call<Application>('POST', app, '/rollback', { body: { id, prune, pin } });
  if (pin && started.operation && !markOf(started.operation, 'pin')) {
    console.error(`${qualifiedName(app)} is pinned, and goes back once the running sync has given way`);
    return;
  }
  await followSync(applications, started, flags, phaseProblem);
}

export async function releasePin(id: number | undefined, command: Command): Promise<void> {
  if (id !== undefined) throw new CommandFailure('--release takes no entry of the history');
  const { applications, app } = await addressed(command);
  await applications.call('DELETE', app, '/pin');
  console.log(`Released the pin of ${qualifiedName(app)}`);
}
