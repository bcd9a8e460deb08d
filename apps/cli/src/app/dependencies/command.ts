import { Command } from 'commander';
import { outputOption } from '../../flags.ts';

export const dependencies = new Command('dependencies')
  .description('List what an application waits for, and what waits for it')
  .argument('<application>')
  .addOption(outputOption('wide', 'json', 'yaml'))
  .action(async (_name: string, { output }: { output: string }, command: Command) => {
    await (await import('./print-dependencies.ts')).printDependencies(output, command);
  });
