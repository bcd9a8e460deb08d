import { RequestRefused } from './failures.ts';

const MAX_WAITING = 10_000;
const MAX_WAITING_MIB = 256;

/** Bounds the work on one subject, so that a flood of it neither exhausts memory nor starves the other subjects. */
export class Slots {
  #free: number;
  readonly #waiting: (() => void)[] = [];
  #waitingBytes = 0;

  constructor(
    private readonly subject: string,
    concurrency = 256,
  ) {
    this.#free = concurrency;
  }

  /** `bytes` is the size of the message that the work is for. */
  async run<T>(bytes: number, work: () => Promise<T>): Promise<T> {
    if (this.#free > 0) this.#free--;
    else await this.#wait(bytes);
    try {
      return await work();
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#free++;
    }
  }

  async #wait(bytes: number): Promise<void> {
    if (this.#waiting.length >= MAX_WAITING) throw this.#refusal(`${MAX_WAITING}`);
    if (this.#waitingBytes + bytes > MAX_WAITING_MIB * 2 ** 20) throw this.#refusal(`${MAX_WAITING_MIB} MiB of`);
    this.#waitingBytes += bytes;
    await new Promise<void>((resolve) => this.#waiting.push(resolve));
    this.#waitingBytes -= bytes;
  }

  #refusal(limit: string): RequestRefused {
    return new RequestRefused(`the limit of ${limit} waiting messages on ${this.subject} is reached`);
  }
}
