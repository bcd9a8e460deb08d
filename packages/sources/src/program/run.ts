import { spawn, type ChildProcess, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { Failure } from '@windlass/model';
import { InvalidSource } from '../failures.ts';
import type { Limits } from '../limits.ts';
import { locateProgram } from './locate.ts';
import { signalGroup } from './signal-group.ts';

const WATCH_EVERY_MS = 250;
const GRACE_MS = 10_000;
const MAX_COMPLAINT_BYTES = 64 * 1024;

export class ProgramFailed extends Failure {
  readonly reason = 'ProgramFailed';
  readonly code = 'FailedPrecondition';

  /** `complaint` is what the program wrote to stderr. The caller decides how much of it is safe to show. */
  constructor(
    name: string,
    readonly ending: string,
    readonly complaint: string,
    readonly output: Buffer,
  ) {
    super(`${name} ${ending}`);
  }
}

export interface Invocation {
  program: string;
  args: readonly string[];
  cwd: string;
  /** All that the program sees, apart from PATH. */
  env: Record<string, string | undefined>;
  input?: Buffer;
  /** Called now and then while the program runs. If it throws, the program is stopped. */
  watch?: () => Promise<void>;
}

const running = new Set<ChildProcess>();
process.once('exit', () => {
  for (const child of running) signalGroup(child.pid, 'SIGKILL');
});

/** Runs a program without a shell, within the limits on time, memory and output. Resolves to its complete output. */
export async function runProgram(invocation: Invocation, limits: Limits): Promise<Buffer> {
  const { program, input, watch } = invocation;
  const name = basename(program);
  const child = start(invocation);
  const breach = new AbortController();
  const output = collect(child.stdout, limits.of('outputBytes'), () =>
    breach.abort(limits.exceeded('outputBytes', `the output of ${name}`)),
  );
  const complaint = collect(child.stderr, MAX_COMPLAINT_BYTES);
  // A program that ends without reading its input says why through its exit code.
  child.stdin.on('error', () => undefined).end(input);

  const started = performance.now();
  const { code, signal } = await supervise(child, breach, async () => {
    limits.check('programMs', performance.now() - started, `the running time of ${name}`);
    limits.check('programMemoryBytes', await residentBytes(child), `the memory of ${name}`);
    await watch?.();
  });
  breach.signal.throwIfAborted();
  if (code === 0) return Buffer.concat(output);
  const ending = signal ? `was ended by ${signal}` : `exited with code ${String(code)}`;
  throw new ProgramFailed(name, ending, Buffer.concat(complaint).toString().trim(), Buffer.concat(output));
}

/** The program leads a process group, so that its own children end with it. */
function start({ program, args, cwd, env }: Invocation): ChildProcessWithoutNullStreams {
  const { path } = locateProgram(program);
  // Node's own complaint about these would quote the argument.
  if (args.some((arg) => arg.includes('\0'))) throw new InvalidSource(`an option for ${program} holds a zero byte`);
  try {
    return spawn(path, args, { cwd, env: { PATH: process.env.PATH, ...env }, detached: true });
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'E2BIG') throw cause;
    throw new InvalidSource(`the options for ${program} are too long for a command line: put them in a file`, {
      cause,
    });
  }
}

async function supervise(
  child: ChildProcess,
  breach: AbortController,
  check: () => Promise<void>,
): Promise<{ code: number | null; signal: string | null }> {
  const timers = [setInterval(() => void check().catch((error: unknown) => breach.abort(error)), WATCH_EVERY_MS)];
  breach.signal.addEventListener('abort', () => {
    if (!running.has(child)) return;
    signalGroup(child.pid, 'SIGTERM');
    timers.push(setTimeout(() => signalGroup(child.pid, 'SIGKILL'), GRACE_MS));
  });
  running.add(child);
  try {
    await once(child, 'close');
    return { code: child.exitCode, signal: child.signalCode };
  } finally {
    running.delete(child);
    timers.forEach(clearTimeout);
  }
}

function collect(stream: NodeJS.ReadableStream, maxBytes: number, onOverflow?: () => void): Buffer[] {
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream.on('data', (chunk: Buffer) => {
    if (bytes < maxBytes) chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > maxBytes) onOverflow?.();
  });
  return chunks;
}

/** Zero where there is no /proc. */
async function residentBytes({ pid }: ChildProcess): Promise<number> {
  const status = await readFile(`/proc/${String(pid)}/status`, 'utf8').catch(() => '');
  return 1024 * Number(/^VmRSS:\s*(\d+)/m.exec(status)?.[1] ?? 0);
}
