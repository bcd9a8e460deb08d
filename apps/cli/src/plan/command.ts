import { Command } from 'commander';
import { integer, outputOption } from '../flags.ts';

export interface PlanFlags {
  repo: string;
  revision: string;
  into?: string;
  output: 'text' | 'json' | 'markdown';
  maxLength?: number;
}

/** For this command 1 means that there are changes, so no error may end it with that. */
const ERROR = 2;

export const plan = new Command('plan')
  .description(
    'Show what merging a branch would do to every application. Exits 0 for nothing, 1 for changes, 2 for errors',
  )
  .requiredOption('--repo <url>', 'the Git repository')
  .requiredOption('--revision <ref>', 'a branch, a commit, or a ref such as refs/pull/7/head')
  .option('--into <branch>', "the branch that it is merged into (default: the repository's default branch)")
  .addOption(outputOption('text', 'json', 'markdown'))
  .option('--max-length <characters>', 'the most that the Markdown may have (default: 65000)', integer)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : ERROR))
  .action(async (flags: PlanFlags, command: Command) => {
    process.exitCode = await (await import('./print-plan.ts')).printPlan(flags, command);
  });
