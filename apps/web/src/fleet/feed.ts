import type { Application, ApplicationList, ApplicationWatchEvent } from '@windlass/model';
import { api, type Query } from '../api/index.ts';
import { keepTrying, readStream } from '../api/stream.ts';
import { createStore } from '../state/store.ts';
import { keyOf } from './row.ts';

const LIST = '/api/v1/applications';
const FIRST_PAGE = 60;
/** However busy the fleet is, the screen is drawn no more often than this. */
const BATCH_MS = 250;

export interface Fleet {
  applications: Application[];
  /** False while only the first page is here. */
  isWhole: boolean;
}

/** It outlives the screen, so that coming back shows the last state at once. */
export const fleet = createStore<Fleet | undefined>(undefined);

/** Keeps `fleet` current until aborted. `firstPage` narrows and sorts what is shown while the rest loads. */
export function followFleet(firstPage: Query, signal: AbortSignal): Promise<void> {
  return keepTrying(signal, async (connected) => {
    const attempt = new AbortController();
    try {
      await followOnce(firstPage, AbortSignal.any([signal, attempt.signal]), connected);
    } finally {
      attempt.abort();
    }
  });
}

/** The stream opens before the whole list is read, because it would not tell of a deletion between the two. */
async function followOnce(firstPage: Query, signal: AbortSignal, connected: () => void): Promise<void> {
  const list = (query: Query): Promise<ApplicationList> =>
    api.get(LIST, { query: { ...query, summary: true }, signal });
  const first = await list({ ...firstPage, limit: FIRST_PAGE });
  if (!fleet.get()?.isWhole) fleet.set({ applications: first.items ?? [], isWhole: false });

  const changes = new Changes(signal);
  await new Promise((ended, failed) => {
    const readWhole = async (): Promise<void> => {
      changes.startFrom((await list({})).items ?? []);
      connected();
    };
    readStream<ApplicationWatchEvent>('/api/v1/stream/applications', {
      query: { summary: true, resourceVersion: first.metadata?.resourceVersion },
      signal,
      onOpen: () => void readWhole().catch(failed),
      onMessages: (events) => changes.add(events),
    }).then(ended, failed);
  });
}

class Changes {
  #applications: Map<string, Application> | undefined;
  #waiting: ApplicationWatchEvent[] = [];
  #isScheduled = false;

  constructor(private readonly signal: AbortSignal) {}

  startFrom(applications: Application[]): void {
    this.#applications = new Map(applications.map((application) => [keyOf(application), application]));
    this.#publish();
  }

  add(events: ApplicationWatchEvent[]): void {
    this.#waiting = this.#waiting.concat(events);
    if (!this.#isScheduled) setTimeout(() => this.#publish(), BATCH_MS);
    this.#isScheduled = true;
  }

  #publish(): void {
    this.#isScheduled = false;
    if (!this.#applications || this.signal.aborted) return;
    for (const { type, application } of this.#waiting.splice(0)) {
      if (type === 'DELETED') this.#applications.delete(keyOf(application));
      else this.#applications.set(keyOf(application), application);
    }
    fleet.set({ applications: [...this.#applications.values()], isWhole: true });
  }
}
