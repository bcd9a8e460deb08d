import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '@windlass/model';
import { writePrivateFile, type Running } from '@windlass/sandbox';
import { progress } from './progress.ts';

export interface ListedProcess {
  name: string;
  running: Running;
  metrics?: string;
}

/** How a program outside Windlass reaches the public bus. */
export interface OutsideLogin {
  url: string;
  /** Of every node. The first is `url`. */
  urls: string[];
  user: string;
  password: string;
  inbox: string;
}

interface Listing {
  server: string;
  /** Of every api-server. The first is `server`. */
  servers: string[];
  bus: OutsideLogin;
  processes: ListedProcess[];
}

/** stack.json, by which other programs find the stack. It is there from when all is ready until the stack stops. */
export class StackFile {
  private readonly path: string;
  private listing?: Listing;
  private writes: Promise<unknown> = Promise.resolve();

  constructor(state: string) {
    this.path = join(state, 'stack.json');
  }

  publish(listing: Listing): Promise<void> {
    this.listing = listing;
    return this.write();
  }

  /** Brings the process ids up to date. */
  refresh(): void {
    this.write().catch((error: unknown) => progress(`Cannot write ${this.path}: ${messageOf(error)}`));
  }

  withdraw(): Promise<void> {
    this.listing = undefined;
    return this.write();
  }

  /** One at a time, so that the last to finish is the newest. */
  private async write(): Promise<void> {
    const write = (): Promise<unknown> =>
      this.listing ? writePrivateFile(this.path, textOf(this.listing)) : rm(this.path, { force: true });
    await (this.writes = this.writes.then(write, write));
  }
}

function textOf({ processes, ...rest }: Listing): string {
  const listed = processes.map(({ name, running, metrics }) => ({ name, pid: running.pid, metrics }));
  return `${JSON.stringify({ ...rest, processes: listed }, undefined, 2)}\n`;
}
