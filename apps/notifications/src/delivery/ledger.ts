import { hasStatus, isNewerVersion, RESOURCES, type KubeClient } from '@windlass/kube';
import { ANNOTATIONS, type Application } from '@windlass/model';
import { formatState, NOTIFIED, parseState, type State } from '@windlass/notification-rules';
import type { Shift } from './shift.ts';

const RETRY_MS = 2000;

/** What has and has not been sent about one application: its annotations, and the changes that are still on their way there. */
export class Ledger {
  #version?: string;
  #stored: State = new Map();
  /** Undefined for a key that is to go. */
  readonly #changes = new Map<string, number | undefined>();
  /** Keys that the annotation had no room for. Forgetting one whose trigger still fires would send it without end. */
  #crowdedOut = new Set<string>();
  #isWriting = false;
  /** The annotation of undelivered messages, as it should be and as it was last written. */
  readonly #undelivered: { wanted?: string; written?: string } = {};

  constructor(
    private readonly target: Pick<Application['metadata'], 'namespace' | 'name' | 'uid'>,
    private readonly client: KubeClient,
    private readonly shift: Shift,
    private readonly onError: (error: unknown) => void,
  ) {}

  see({ metadata }: Application): void {
    if (!this.#version)
      this.#undelivered.wanted = this.#undelivered.written = metadata.annotations?.[ANNOTATIONS.undelivered];
    if (this.#version && !isNewerVersion(metadata.resourceVersion, this.#version)) return;
    this.#version = metadata.resourceVersion;
    this.#stored = parseState(metadata.annotations?.[NOTIFIED]);
  }

  has(key: string): boolean {
    if (this.#changes.has(key)) return this.#changes.get(key) !== undefined;
    return this.#stored.has(key) || this.#crowdedOut.has(key);
  }

  add(key: string): void {
    this.#change(key, Math.floor(Date.now() / 1000));
  }

  drop(key: string): void {
    this.#crowdedOut.delete(key);
    if (this.has(key)) this.#change(key, undefined);
  }

  keepUndelivered(annotation: string | undefined): void {
    this.#undelivered.wanted = annotation;
    this.#startWriting();
  }

  forgetCrowdedOutBut(firing: string[]): void {
    this.#crowdedOut = new Set(firing.filter((key) => this.#crowdedOut.has(key)));
  }

  #change(key: string, sentAt: number | undefined): void {
    this.#changes.set(key, sentAt);
    this.#startWriting();
  }

  #startWriting(): void {
    if (!this.#isWriting) this.shift.spawn(this.#writeAll());
  }

  async #writeAll(): Promise<void> {
    this.#isWriting = true;
    while (this.#changes.size > 0 || this.#undelivered.wanted !== this.#undelivered.written) {
      try {
        await this.shift.record(() => this.#write());
      } catch (error) {
        this.shift.signal.throwIfAborted();
        // It is gone, or its name has passed to another application.
        if (hasStatus(error, 404, 409)) break;
        this.onError(error);
        if (hasStatus(error, 422)) break;
        await this.shift.pause(RETRY_MS * (1 + Math.random()));
      }
    }
    this.#isWriting = false;
  }

  // The reply bypasses the store of applications, where it could overtake a version that the watch has yet to show.
  async #write(): Promise<void> {
    const changes = [...this.#changes];
    const state = new Map(this.#stored);
    for (const [key, sentAt] of changes) {
      if (sentAt === undefined) state.delete(key);
      else state.set(key, sentAt);
    }
    const annotation = formatState(state);
    const kept = parseState(annotation);
    for (const key of state.keys()) if (!kept.has(key)) this.#crowdedOut.add(key);

    const { wanted } = this.#undelivered;
    const annotations = { [NOTIFIED]: annotation ?? null, [ANNOTATIONS.undelivered]: wanted ?? null };
    const body = { metadata: { uid: this.target.uid, annotations } };
    this.see(await this.client.patch<Application>(RESOURCES.application, this.target, { type: 'merge', body }));
    this.#undelivered.written = wanted;
    for (const [key, sentAt] of changes) if (this.#changes.get(key) === sentAt) this.#changes.delete(key);
  }
}
