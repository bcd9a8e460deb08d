import { hasStatus, Informer, Listeners, RESOURCES, type KubeClient, type LeaseHolder } from '@windlass/kube';
import { Failure, type WriterStatus } from '@windlass/model';
import type { Log } from '@windlass/service';
import { CANDIDATES, isRival, type Pod } from './rivals.ts';

const FORBIDDEN = 403;

class StandingBy extends Failure {
  readonly reason = 'StandingBy';
  readonly code = 'FailedPrecondition';
}

export interface GateOptions {
  namespace: string;
  signal: AbortSignal;
  log: Pick<Log, 'info' | 'warn' | 'error'>;
}

/**
 * Never two writers: it is shut while Argo CD's application controller has ready pods in the namespace, and until the
 * pods are first known. While the API server is away it stays as it was.
 */
export class WriterGate {
  /** Resolves at the first answer about the pods. */
  readonly decided: Promise<void>;
  readonly #listeners: Listeners<[]>;
  readonly #pods: Informer<Pod>;
  #status: WriterStatus = { state: 'Starting', reason: 'Windlass does not know yet whether Argo CD is running' };
  #isListed = false;

  constructor(
    client: KubeClient,
    private readonly options: GateOptions,
  ) {
    const { namespace, signal, log } = options;
    this.#listeners = new Listeners((error) => log.error({ error }, 'a listener broke'));
    this.decided = this.#until(() => this.#status.state !== 'Starting', signal);
    const onError = (error: unknown): void => this.#cannotWatch(error);
    this.#pods = new Informer<Pod>(client, RESOURCES.pod, { namespace, labelSelector: CANDIDATES, signal, onError });
    this.#pods.onChange(() => this.#review());
    this.#pods.ready.then(
      () => this.#review(),
      () => undefined,
    );
  }

  get status(): WriterStatus {
    return this.#status;
  }

  get isOpen(): boolean {
    return this.#status.state === 'Writing' || this.#status.state === 'Unchecked';
  }

  /** Made to be passed to `KubeClient.guarded`. */
  readonly assertOpen = (): void => {
    if (!this.isOpen) throw new StandingBy(this.#status.reason);
  };

  /** Returns the way to stop listening. */
  onChange(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  /** `lease.hold`, while the gate is open. A tenure ends in the instant that it shuts, and no Lease is sought then. */
  async *hold(lease: Pick<LeaseHolder, 'hold'>, signal: AbortSignal): AsyncGenerator<AbortSignal> {
    for await (const opening of this.openings(signal)) yield* lease.hold(opening);
  }

  /** Yields each time that it opens, with a signal that aborts when it shuts or `signal` aborts. */
  async *openings(signal: AbortSignal): AsyncGenerator<AbortSignal> {
    for (;;) {
      await this.#until(() => this.isOpen, signal);
      if (signal.aborted) return;
      const opening = new AbortController();
      this.#once(
        () => !this.isOpen,
        signal,
        () => opening.abort(),
      );
      yield opening.signal;
      await this.#until(() => opening.signal.aborted, signal);
    }
  }

  #review(): void {
    this.#isListed = true;
    const rivals = this.#pods.list().filter(isRival);
    const pods = rivals.map(({ metadata }) => metadata.name).sort();
    const reason =
      `Windlass is standing by and writes nothing, because Argo CD's application controller has ready pods in the ` +
      `namespace ${this.options.namespace}: ${pods.join(', ')}. Scale it to zero to let Windlass take over`;
    this.#become(pods.length > 0 ? { state: 'StandingBy', reason, pods } : { state: 'Writing' });
  }

  // An installation whose role has no word of pods must not come to a halt. The watch keeps asking, so the check
  // begins as soon as the right is granted. What it has once seen, it goes by even if the right is taken away.
  #cannotWatch(error: unknown): void {
    const { namespace, log } = this.options;
    if (this.#isListed || !hasStatus(error, FORBIDDEN)) {
      log.warn({ error }, "cannot watch for Argo CD's pods");
      return;
    }
    const reason =
      `Windlass may not list pods in the namespace ${namespace}, so it writes without knowing whether Argo CD does ` +
      'too. Grant it list and watch on pods there';
    this.#become({ state: 'Unchecked', reason });
  }

  #become(status: WriterStatus): void {
    if (status.state === this.#status.state && status.reason === this.#status.reason) return;
    this.#status = status;
    if (status.reason) this.options.log.warn({}, status.reason);
    else this.options.log.info({}, "Argo CD's application controller has no ready pods, so Windlass may write");
    this.#listeners.tell();
  }

  #until(condition: () => boolean, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => this.#once(condition, signal, resolve));
  }

  /** Acts in the very turn in which the condition comes true or the signal aborts, so that no write slips between. */
  #once(condition: () => boolean, signal: AbortSignal, act: () => void): void {
    const check = (): void => {
      if (!condition() && !signal.aborted) return;
      stopListening();
      signal.removeEventListener('abort', check);
      act();
    };
    const stopListening = this.onChange(check);
    signal.addEventListener('abort', check);
    check();
  }
}
