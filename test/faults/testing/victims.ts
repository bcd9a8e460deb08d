// What can fail. Each has a method for each way of failing, which resolves to the function that ends the fault.
import { rmSync } from 'node:fs';
import { expect } from '@jest/globals';
import { eventually } from '../../support/index.ts';

class Victim {
  /** `find` gives its process as it is now, and `links` are its connections to the rest. */
  constructor(
    readonly name,
    protected readonly find,
    protected readonly links,
  ) {}

  async pause() {
    const { pid } = this.find();
    process.kill(pid, 'SIGSTOP');
    return async () => void process.kill(pid, 'SIGCONT');
  }

  async partition() {
    for (const link of this.links()) link.cut();
    return async () => this.links().forEach((link) => link.mend());
  }

  protected succeeds(pid) {
    return eventually(() => expect(this.find().pid).not.toBe(pid));
  }
}

/** One process of a service. */
export class Replica extends Victim {
  constructor(
    service,
    index,
    stack,
    private readonly switchboard,
  ) {
    const name = `${service}-${index}`;
    super(
      name,
      () => stack.processes(service)[index],
      () => switchboard.linksFrom(name),
    );
  }

  kill = () => this.#end('SIGKILL');
  stop = () => this.#end('SIGTERM');

  metrics = async () => (await fetch(this.find().metrics)).text();

  isReady = () => eventually(async () => expect((await fetch(new URL('/readyz', this.find().metrics))).ok).toBe(true));

  async #end(signal) {
    const { pid } = this.find();
    const release = this.switchboard.hold(this.name);
    process.kill(pid, signal);
    return async () => {
      await this.succeeds(pid).finally(release);
      await this.isReady();
    };
  }
}

/** A NATS node, Redis or a Kubernetes API server. A kill takes the folder `data` with it. */
export class Server extends Victim {
  constructor(
    name,
    find,
    links,
    private readonly data = undefined,
  ) {
    super(name, find, links);
  }

  /** It is started again within a second, but stays out of reach. */
  async kill() {
    const { pid } = this.find();
    for (const link of this.links()) link.refuse();
    process.kill(pid, 'SIGKILL');
    if (this.data) rmSync(this.data, { recursive: true, force: true, maxRetries: 5 });
    return async () => {
      await this.succeeds(pid);
      for (const link of this.links()) link.mend();
    };
  }
}

/** Does `meanwhile` while all the victims fail in that way. */
export async function during(fault, victims, meanwhile) {
  const ends = await Promise.all(victims.map((victim) => victim[fault]()));
  try {
    return await meanwhile();
  } finally {
    await Promise.all(ends.map((end) => end()));
  }
}
