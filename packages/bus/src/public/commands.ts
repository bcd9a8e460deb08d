// The public API's requests, as outside programs send them: plain JSON, with none of the services' own packets.
import { Failure, STATUS_CODES } from '@windlass/model';
import { Match, type Msg } from 'nats';
import type { BusConnection, BusLog } from '../connection.ts';
import { MessageTooLarge } from '../failures.ts';
import { Slots } from '../slots.ts';
import { COMMAND_ROOT, COMMANDS, inboxOf } from '../subjects.ts';

export interface Command {
  /** The end of its subject, such as `application.Sync`. */
  name: string;
  body: string;
  header: (name: string) => string | undefined;
}

export interface CommandServerOptions {
  connection: BusConnection;
  log: BusLog;
  /** Resolves to the result as JSON, or rejects with a `Failure`. */
  handle: (command: Command) => Promise<Buffer>;
}

/** The sender names the reply subject, and we may publish where it may not. So replies go only to outsiders' inboxes. */
const OUTSIDE_INBOXES = `${inboxOf('outside')}.`;

/** Of the replicas that serve commands, one gets each. Resolves to the function that drains this one. */
export async function serveCommands(options: CommandServerOptions): Promise<() => Promise<void>> {
  const { connection, log, handle } = options;
  const nats = await connection.established;
  const slots = new Slots(COMMANDS);
  const inFlight = new Set<Promise<void>>();

  async function answer(message: Msg): Promise<void> {
    const reply = await slots
      .run(message.data.length, async () =>
        resultReply(await handle(commandIn(message)), nats.info?.max_payload ?? Infinity),
      )
      .catch(errorReply);
    if (message.reply?.startsWith(OUTSIDE_INBOXES)) message.respond(reply);
    else if (message.reply) log.warn({ subject: message.subject }, `a reply subject is not below ${OUTSIDE_INBOXES}`);
  }

  const subscription = nats.subscribe(COMMANDS, {
    queue: 'windlass',
    callback(refusal, message) {
      const work = (refusal ? Promise.reject(refusal) : answer(message))
        .catch((error: unknown) => log.error({ error }, 'a command was not handled'))
        .finally(() => inFlight.delete(work));
      inFlight.add(work);
    },
  });
  return async () => {
    if (connection.isConnected) await subscription.drain();
    await Promise.all(inFlight);
  };
}

function commandIn(message: Msg): Command {
  return {
    name: message.subject.slice(COMMAND_ROOT.length + 1),
    body: message.string(),
    header: (name) => message.headers?.get(name, Match.IgnoreCase) || undefined,
  };
}

function resultReply(result: Buffer, maxBytes: number): Buffer {
  const reply = Buffer.concat([Buffer.from('{"result":'), result, Buffer.from('}')]);
  if (reply.length <= maxBytes) return reply;
  throw new MessageTooLarge(`the reply is over NATS's limit of ${maxBytes} bytes: ask for less, or use REST`);
}

function errorReply(error: unknown): Buffer {
  if (!(error instanceof Failure)) throw error;
  return Buffer.from(JSON.stringify({ error: { code: STATUS_CODES[error.code], message: error.message } }));
}
