import { Command } from 'commander';
import { create } from './create/command.ts';
import { remove } from './delete/command.ts';
import { dependencies } from './dependencies/command.ts';
import { diff } from './diff/command.ts';
import { editing } from './edit/commands.ts';
import { get } from './get/command.ts';
import { history, rollback } from './history/commands.ts';
import { list } from './list/command.ts';
import { logs } from './logs/command.ts';
import { manifests } from './manifests/command.ts';
import { actions, objects } from './objects/commands.ts';
import { sync, terminate } from './sync/command.ts';
import { wait } from './wait/command.ts';

function group(name: string, description: string, commands: Command[]): Command {
  const parent = new Command(name).description(description);
  for (const command of commands) {
    parent.addCommand(
      command
        .option(
          '-N, --app-namespace <namespace>',
          'the namespace of an application that is not named as namespace/name',
        )
        .configureHelp({ showGlobalOptions: true }),
    );
  }
  return parent;
}

export const app = group('app', 'Manage applications', [
  ...[create, list, get, ...editing, remove],
  ...[diff, sync, wait, terminate, history, rollback, dependencies],
  ...[manifests, logs, ...objects],
]).addCommand(group('actions', "List and run the actions of an application's resources", actions));
