import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { messageOf } from '@windlass/model';
import { signalGroup } from '@windlass/sources';
import { PluginFailed } from '../failures.ts';

const GRACE_MS = 5000;
/** In base64, this still fits a message between services. */
const MAX_OUTPUT_BYTES = 70e6;
const KEPT_STDERR_BYTES = 64 * 1024;

export interface Command {
  /** The program and its arguments. No shell reads them. */
  words: readonly string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  input?: string;
  /** Ends the command, which then fails with the signal's reason. */
  signal: AbortSignal;
  onStart: (pid: number) => void;
}

export interface Ending {
  exitCode: number;
  stdout: Buffer;
  /** Its end, where a program says what went wrong. */
  stderr: Buffer;
}

/** Runs a command as the leader of a process group. However it ends, nothing of that group is left. */
export async function runCommand(command: Command): Promise<Ending> {
  const { words, input, signal, onStart } = command;
  signal.throwIfAborted();
  const { child, pid } = await start(command);
  const overflow = new AbortController();
  const printed = capture(child, overflow);
  const stop = AbortSignal.any([signal, overflow.signal]);
  // A program that ends without reading its input says why through its exit code.
  child.stdin.on('error', () => undefined).end(input);
  try {
    onStart(pid);
    await once(child, 'close', { signal: stop });
  } catch (error) {
    signalGroup(pid, 'SIGTERM');
    await once(child, 'close', { signal: AbortSignal.timeout(GRACE_MS) }).catch(() => undefined);
    throw stop.reason ?? error;
  } finally {
    signalGroup(pid, 'SIGKILL');
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
  }
  if (child.exitCode === null) throw new PluginFailed(`${words[0] ?? ''} was ended by ${child.signalCode ?? ''}`);
  return { exitCode: child.exitCode, ...printed() };
}

async function start({ words, cwd, env }: Command): Promise<{ child: ChildProcessWithoutNullStreams; pid: number }> {
  const [program = '', ...args] = words;
  try {
    const child = spawn(program, args, { cwd, env, detached: true });
    if (child.pid !== undefined) return { child, pid: child.pid };
    throw (await once(child, 'error'))[0];
  } catch (cause) {
    const isTooLong = (cause as NodeJS.ErrnoException).code === 'E2BIG';
    const why = isTooLong ? "a variable is over the kernel's limit, which is 128 KiB on Linux" : messageOf(cause);
    throw new PluginFailed(`cannot start ${program}: ${why}`, { cause });
  }
}

function capture(child: ChildProcessWithoutNullStreams, overflow: AbortController): () => Omit<Ending, 'exitCode'> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  let stderr = Buffer.alloc(0);
  child.stdout.on('data', (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes <= MAX_OUTPUT_BYTES) chunks.push(chunk);
    else overflow.abort(new PluginFailed(`its output is over the limit of ${MAX_OUTPUT_BYTES / 1e6} MB`));
  });
  child.stderr.on('data', (chunk: Buffer) => (stderr = Buffer.concat([stderr, chunk]).subarray(-KEPT_STDERR_BYTES)));
  return () => ({ stdout: Buffer.concat(chunks), stderr });
}
