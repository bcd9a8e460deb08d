import type { ApplicationDelivery, RelatedApplication } from '@windlass/model';
import type { Command } from 'commander';
import { asData, table } from '../../terminal/table.ts';
import { addressed, qualifiedName } from '../applications.ts';

export async function printDependencies(output: string, command: Command): Promise<void> {
  const { applications, app } = await addressed(command);
  const { dependencies = [], dependents = [] } = await applications.call<ApplicationDelivery>('GET', app, '/delivery');
  const rowsOf = (relation: string, related: RelatedApplication[]): string[][] =>
    related.map((each) => [relation, qualifiedName(each), each.state ?? 'is not yours to see']);
  const rows = [...rowsOf('depends on', dependencies), ...rowsOf('needed by', dependents)];
  console.log(asData(output, { dependencies, dependents }) ?? table(['RELATION', 'APPLICATION', 'STATE'], rows));
}
