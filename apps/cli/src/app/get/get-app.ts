import type { ApplicationTree } from '@windlass/model';
import type { Command } from 'commander';
import { Applications } from '../applications.ts';
import { describeApplication } from '../describe.ts';
import { refreshTypeOf } from '../flags.ts';
import type { GetFlags } from './command.ts';
import { treeTable } from './tree.ts';
import { withHolds } from './with-holds.ts';

export async function getApp(name: string, flags: GetFlags, command: Command): Promise<void> {
  const applications = await Applications.of(command);
  const app = applications.named(name);
  const stored = await applications.get(app, { query: { refresh: refreshTypeOf(flags) } });
  const application = /^(json|yaml)$/.test(flags.output) ? stored : await withHolds(stored, applications);
  const tree =
    flags.output.startsWith('tree') && (await applications.call<ApplicationTree>('GET', app, '/resource-tree'));
  console.log(
    describeApplication(application, { ...flags, resources: tree ? treeTable(application, tree) : undefined }),
  );
}
