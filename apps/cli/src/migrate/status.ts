import { WriterStatus } from '@windlass/model';
import type { Command } from 'commander';
import { connect } from '../connection/api.ts';
import { say } from '../registry/output.ts';
import { asData } from '../terminal/table.ts';

export async function status({ output }: { output: string }, command: Command): Promise<void> {
  const writer = WriterStatus.parse(await (await connect(command)).call('GET', '/api/v1/migration/status'));
  say(
    asData(output, writer) ??
      `${writer.reason ?? "Windlass writes. Argo CD's application controller has no ready pods"}.`,
  );
  if (writer.state === 'StandingBy') process.exitCode = 1;
}
