import { randomBytes } from 'node:crypto';
import { timestamp } from '@windlass/model';
import type { KubeClient } from './client.ts';
import { KubeError } from './errors.ts';
import { RESOURCES } from './resources.ts';
import type { Stored } from './watch/object-cache.ts';

const MAX_WAITING = 5000;
const MAX_MESSAGE_LENGTH = 1024;
/** Leaves room for the suffix within the 253 characters of a name. */
const MAX_NAME_LENGTH = 230;
const WRITERS = 2;
/** The work that an Event tells of is usually still going on, and goes first. */
const DELAY_MS = 250;
const LONGEST_DELAY_MS = 30_000;

export interface EventDetails {
  reason: string;
  type: 'Normal' | 'Warning';
  message: string;
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
}

export interface EventRecorderOptions {
  component: string;
  onError: (error: unknown) => void;
  /** While this is true Events wait, unless they have done so for 30 s or fill half of the backlog. */
  isBusy?: () => boolean;
}

type Subject = Stored & { apiVersion?: string; kind?: string };

/** Writes Kubernetes Events in the background. They only inform, so one that fails is reported and dropped. */
export class EventRecorder {
  readonly #waiting: { event: object; dueBy: number }[] = [];
  readonly #writers = new Set<Promise<void>>();
  #isOverflowing = false;
  #delay?: NodeJS.Timeout;
  #isFlushing = false;

  constructor(
    private readonly client: KubeClient,
    private readonly options: EventRecorderOptions,
  ) {}

  record(object: Subject, details: EventDetails): void {
    if (this.#waiting.length >= MAX_WAITING) {
      const message = `Events are being dropped: more than ${MAX_WAITING} wait to be written`;
      if (!this.#isOverflowing) this.options.onError(new KubeError({ code: 429, message }));
      this.#isOverflowing = true;
      return;
    }
    const event = eventOf(object, details, this.options.component);
    this.#waiting.push({ event, dueBy: performance.now() + LONGEST_DELAY_MS });
    this.#startSoon();
  }

  /** Resolves once every recorded Event is written or dropped. */
  async flush(): Promise<void> {
    this.#isFlushing = true;
    this.#startWriters();
    while (this.#writers.size > 0) await Promise.all(this.#writers);
    this.#isFlushing = false;
  }

  get #givesWay(): boolean {
    const [oldest] = this.#waiting;
    const canWait = !!oldest && performance.now() < oldest.dueBy && this.#waiting.length < MAX_WAITING / 2;
    return canWait && !this.#isFlushing && (this.options.isBusy?.() ?? false);
  }

  #startSoon(): void {
    this.#delay ??= setTimeout(() => this.#startWriters(), DELAY_MS);
  }

  #startWriters(): void {
    clearTimeout(this.#delay);
    this.#delay = undefined;
    for (let writer = 0; writer < WRITERS; writer++) this.#startWriter();
  }

  #startWriter(): void {
    if (this.#givesWay) {
      this.#startSoon();
      return;
    }
    const event = this.#writers.size < WRITERS ? this.#waiting.shift()?.event : undefined;
    if (this.#waiting.length === 0) this.#isOverflowing = false;
    if (!event) return;
    const writer = this.client
      .create(RESOURCES.event, event)
      .then(() => undefined, this.options.onError)
      .finally(() => {
        this.#writers.delete(writer);
        this.#startWriter();
      });
    this.#writers.add(writer);
  }
}

function eventOf({ apiVersion, kind, metadata }: Subject, details: EventDetails, component: string): object {
  const { name = '', namespace, uid, resourceVersion } = metadata;
  const { reason, type, message, labels, annotations } = details;
  const now = Date.now();
  // Sorts by time, as the names of other controllers' Events do.
  const suffix = `${now.toString(16)}${randomBytes(3).toString('hex')}`;
  const prefix = name.slice(0, MAX_NAME_LENGTH).replace(/[.-]+$/, '');
  return {
    metadata: { name: `${prefix}.${suffix}`, namespace: namespace || 'default', labels, annotations },
    involvedObject: { apiVersion, kind, namespace, name, uid, resourceVersion },
    source: { component },
    reason,
    type,
    message: message.slice(0, MAX_MESSAGE_LENGTH),
    firstTimestamp: timestamp(now),
    lastTimestamp: timestamp(now),
    count: 1,
  };
}
