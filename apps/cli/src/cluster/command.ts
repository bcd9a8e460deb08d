import { Command, Option } from 'commander';
import { integer, outputOption, pair, repeated, texts } from '../flags.ts';
import { actionsOf } from '../registry/work.ts';

const action = actionsOf(() => import('./clusters.ts'));
const pairs = repeated(pair);

export const cluster = new Command('cluster')
  .description('Manage the clusters that applications are deployed to')
  .configureHelp({ showGlobalOptions: true });

function withSettings(command: Command): Command {
  return command
    .option('--name <name>', 'what applications may call it')
    .option('--namespace <name>', "manage only this namespace (repeatable; '*' means all)", texts)
    .option('--label <key=value>', 'a label (repeatable)', pairs)
    .option('--annotation <key=value>', 'an annotation (repeatable)', pairs);
}

withSettings(cluster.command('add <context>'))
  .description("Register the cluster of a kubeconfig's context, with a ServiceAccount made for that")
  .option('--kubeconfig <file>', 'default: KUBECONFIG, or ~/.kube/config')
  .addOption(
    new Option('--cluster-endpoint <source>', "where to take the server's URL from")
      .choices(['kubeconfig', 'kube-public', 'internal'])
      .default('kubeconfig'),
  )
  .option('--in-cluster', 'the same as --cluster-endpoint internal')
  .option('--service-account <name>', 'use this one, with the rights that it has')
  .option('--system-namespace <name>', "the ServiceAccount's namespace", 'kube-system')
  .option('--cluster-resources', 'manage cluster-wide kinds even with --namespace')
  .option('--project <name>', 'the project that it belongs to')
  .option('--shard <number>', 'the controller shard', integer)
  .option('--proxy-url <url>', 'a proxy to reach it through')
  .option('--disable-compression', 'ask for no gzip')
  .option('--aws-cluster-name <name>', 'log in to this EKS cluster with IAM')
  .option('--aws-role-arn <arn>', 'an IAM role to assume')
  .option('--aws-profile <name>', 'an AWS profile to use')
  .option('--exec-command <program>', "log in with a credential plugin in app-controller's pod")
  .option('--exec-command-args <argument>', "one of the plugin's arguments (repeatable)", texts)
  .option('--exec-command-env <name=value>', "one of the plugin's variables (repeatable)", pairs)
  .option('--exec-command-api-version <version>', 'the version of the protocol that the plugin speaks')
  .option('--exec-command-install-hint <text>', 'shown if the plugin is not found')
  .option('--upsert', 'replace one that exists with other settings')
  .option('-y, --yes', 'do not ask first')
  .action(actionsOf(() => import('./add.ts'))('addCluster'));

cluster
  .command('list')
  .description('List the clusters')
  .addOption(outputOption('wide', 'server', 'json', 'yaml'))
  .action(action('listClusters'));

cluster
  .command('get <server-or-name...>')
  .description('Show clusters')
  .addOption(outputOption('yaml', 'json', 'wide', 'server'))
  .action(action('getClusters'));

cluster
  .command('shards')
  .description('Show which app-controller replica owns what, and how heavy that is')
  .addOption(outputOption('wide', 'json', 'yaml'))
  .action(actionsOf(() => import('./shards.ts'))('listShards'));

withSettings(cluster.command('set <server-or-name>'))
  .description("Replace a cluster's name, namespaces, labels or annotations")
  .action(action('setCluster'));

cluster
  .command('rm <server-or-name...>')
  .description('Forget clusters. Nothing in them is deleted')
  .option('-y, --yes', 'do not ask first')
  .action(action('removeClusters'));

cluster
  .command('rotate-auth <server-or-name>')
  .description("Replace the token of a cluster's ServiceAccount")
  .action(action('rotateAuth'));
