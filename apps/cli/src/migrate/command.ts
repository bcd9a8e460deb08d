import { Command, Option } from 'commander';
import { outputOption } from '../flags.ts';
import { namespace, path, paths } from '../up/command.ts';

export interface MigrateFlags {
  kubeconfig?: string;
  namespace: string;
  remote?: boolean;
  output: string;
}

function reading(command: Command): Command {
  const remote = new Option('--remote', 'ask the Windlass that you are logged in to, and not Kubernetes');
  return command
    .option('--kubeconfig <file>', 'the cluster of the installation (default: KUBECONFIG, or ~/.kube/config)', path)
    .option('-n, --namespace <name>', 'the namespace of the installation', namespace, 'argocd')
    .addOption(remote.conflicts(['kubeconfig', 'namespace', 'plugin']))
    .addOption(outputOption('table', 'json', 'yaml'));
}

const check = reading(new Command('check'))
  .description('list everything in use as same, different or unsupported; exits 1 if anything is unsupported')
  .option('--back', 'list what Argo CD would ignore on a return to it')
  .action(async (flags: MigrateFlags & { back?: boolean }, command: Command) => {
    await (await import('./check.ts')).check(flags, command);
  });

const shadow = reading(new Command('shadow'))
  .description('render and compare every application, and list where its status says otherwise; exits 1 if any does')
  .option('--plugin <file>', 'run this plugin.yaml for the applications that need it (repeatable)', paths)
  .action(async (flags: MigrateFlags & { plugin?: string[] }, command: Command) => {
    await (await import('./shadow.ts')).shadow(flags, command);
  });

const status = new Command('status')
  .description('say whether Windlass writes, or stands by for Argo CD; exits 1 if it does not write')
  .addOption(outputOption('text', 'json', 'yaml'))
  .action(async (flags: { output: string }, command: Command) => {
    await (await import('./status.ts')).status(flags, command);
  });

export const migrate = new Command('migrate')
  .description('prepare a move from Argo CD, or back to it; nothing is changed')
  .addCommand(check)
  .addCommand(shadow)
  .addCommand(status);
