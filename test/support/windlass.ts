import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { freePort } from '@windlass/sandbox';
import { eventually } from '@windlass/sandbox/testing';

/** The built command line, as `npm run build` leaves it. Jest runs from the repository's root. */
const WINDLASS = resolve('apps/cli/dist/main.js');

/** Runs a command of `windlass` to its end. Resolves to `{code, stdout, stderr}`, whatever the code. */
export function runWindlass(args, options = {}) {
  return new Promise((done) => {
    execFile(WINDLASS, args.map(String), { env: process.env, ...options }, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** Starts `windlass up` in a process group of its own, as a shell would, and resolves once it has said its piece. */
export const startUp = (state, ...flags) => startUpWith({}, state, ...flags);

/** The same, with more environment variables. */
export async function startUpWith(variables, state, ...flags) {
  const args = ['up', '--state', state, '--port', await freePort(), ...flags].map(String);
  const child = spawn(WINDLASS, args, {
    env: { ...process.env, ...variables },
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const exited = once(child, 'close');
  // A test run that is cut short must not leave it behind.
  process.once('exit', () => child.kill('SIGKILL'));

  let output = '';
  await new Promise((ready, fail) => {
    const hear = (text) => (output += text).includes('Ctrl-C stops') && ready(undefined);
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', hear);
    exited.then(() => fail(new Error(`windlass up ended:\n${output}`)), fail);
  });
  return {
    pid: child.pid,
    output: () => output,
    /** Signals its group, as a terminal does, and resolves to its exit code. */
    async stop(signal = 'SIGINT') {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, signal);
      return (await exited)[0];
    },
  };
}

/** A running `windlass up`, as another program sees it through its state folder. */
export class Stack {
  constructor(readonly state) {}

  /** The contents of stack.json. */
  read() {
    return JSON.parse(readFileSync(join(this.state, 'stack.json'), 'utf8'));
  }

  processes(name) {
    return this.read().processes.filter((entry) => entry.name === name);
  }

  /** The log of a replica, such as `repo-server-0`, or of `nats` or `redis`. */
  log(name) {
    return readFileSync(join(this.state, `${name}.log`), 'utf8');
  }

  /** The metrics of a service's first replica, as text. */
  async metrics(name) {
    return (await fetch(this.processes(name)[0].metrics)).text();
  }

  /** Kills the first process of that name, and waits until another has taken its place and a service is ready. */
  async crash(name) {
    const [{ pid, metrics }] = this.processes(name);
    process.kill(pid, 'SIGKILL');
    await eventually(async () => {
      if (this.processes(name)[0].pid === pid) throw new Error(`${name} has not been restarted`);
      if (metrics && !(await fetch(new URL('/readyz', metrics))).ok) throw new Error(`${name} is not ready`);
    });
  }
}
