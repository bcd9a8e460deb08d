import { Command, Option } from 'commander';
import { integer, outputOption } from '../../flags.ts';
import { timeoutOption } from '../flags.ts';

export interface RollbackFlags {
  prune?: boolean;
  pin?: boolean;
  release?: boolean;
  timeout?: number;
  output: string;
}

export const history = new Command('history')
  .description("List an application's deployments")
  .argument('<application>')
  .addOption(outputOption('wide', 'id', 'json', 'yaml'))
  .action(async (_name: string, { output }: { output: string }, command: Command) => {
    await (await import('./history.ts')).printHistory(output, command);
  });

export const rollback = new Command('rollback')
  .description('Deploy an entry of the history again, and wait for the result')
  .argument('<application>')
  .argument('[id]', 'the entry (default: the last but one)', integer)
  .option('--prune', 'delete what that entry did not have')
  .option('--pin', 'stay there under automated sync, until the manifests change')
  .addOption(new Option('--release', 'end the pin, and follow Git again').conflicts(['pin', 'prune']))
  .addOption(timeoutOption())
  .addOption(outputOption('wide', 'json', 'yaml'))
  .action(async (_name: string, id: number | undefined, flags: RollbackFlags, command: Command) => {
    const { releasePin, rollBack } = await import('./history.ts');
    await (flags.release ? releasePin(id, command) : rollBack(id, flags, command));
  });
