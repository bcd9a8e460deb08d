import { Command, Option } from 'commander';
import { outputOption } from '../flags.ts';

export interface HoldFlags {
  selector?: string;
  cluster?: string;
  project?: string;
  for?: string;
  reason?: string;
  release?: boolean;
  output: string;
}

export const hold = new Command('hold')
  .description('Stop syncs and self-heal for a time, while diff and health go on. With no target, list the holds')
  .argument('[application]')
  .option('-l, --selector <selector>', 'hold the applications with these labels, now and later')
  .option('--cluster <name>', 'hold every application of this cluster')
  .option('-p, --project <name>', 'let the selector count in this project alone')
  .option('-N, --app-namespace <namespace>', 'the namespace of the application')
  .option('--for <duration>', 'how long, such as 2h')
  .option('--reason <text>', 'why, for whoever finds the application held')
  .addOption(new Option('--release', 'end the hold on this target').conflicts(['for', 'reason']))
  .addOption(outputOption('wide', 'json', 'yaml'))
  .action(async (name: string | undefined, flags: HoldFlags, command: Command) => {
    await (await import('./holds.ts')).runHold(name, flags, command);
  });
