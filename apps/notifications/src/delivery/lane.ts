import { retryPauseMs } from '@windlass/notifiers';
import type { Verdict } from '../evaluation/evaluator.ts';
import type { Courier } from './courier.ts';
import type { Ledger } from './ledger.ts';
import type { Shift } from './shift.ts';

const MAX_WAITING = 100;
const LAPSED_LIFE_MS = 15 * 60_000;

interface Delivery {
  verdict: Verdict;
  failures: number;
  /** When its trigger stopped firing. It is still news, for a while. */
  lapsedAt?: number;
  /** Its verdict when a round first left it undelivered. */
  overdue?: Verdict;
}

export interface LaneSurroundings {
  courier: Pick<Courier, 'deliver' | 'quietMs'>;
  ledger: Pick<Ledger, 'has' | 'add'>;
  shift: Shift;
  onGiveUp: (verdict: Verdict) => void;
  /** After each round, which may have changed what is overdue. */
  onRound: () => void;
}

/**
 * What is due from one application to one recipient. Each round tries all of it, oldest first, so messages arrive in
 * order after an outage, and yet one that is refused holds up no other.
 */
export class Lane {
  #waiting: Delivery[] = [];
  #isRunning = false;
  #wake?: () => void;

  constructor(private readonly surroundings: LaneSurroundings) {}

  get size(): number {
    return this.#waiting.length;
  }

  get overdue(): Verdict[] {
    return this.#waiting.flatMap(({ overdue }) => overdue ?? []);
  }

  get isIdle(): boolean {
    return !this.#isRunning;
  }

  /** Takes all the verdicts on a version of the application that concern this recipient. */
  update(verdicts: readonly Verdict[]): void {
    const due = new Map(verdicts.filter(({ fires }) => fires).map((verdict) => [verdict.key, verdict]));
    let hasNews = false;
    // Without its slot, the subscription or the trigger has been withdrawn.
    this.#waiting = this.#waiting.filter(({ verdict }) => verdicts.some(({ slot }) => slot === verdict.slot));
    for (const delivery of this.#waiting) {
      const again = isOver(delivery) ? undefined : due.get(delivery.verdict.key);
      delivery.lapsedAt = again ? undefined : (delivery.lapsedAt ?? Date.now());
      if (!again) continue;
      hasNews ||= again.configuration !== delivery.verdict.configuration;
      delivery.verdict = again;
      due.delete(again.key);
    }
    const fresh = [...due.values()].filter(({ key }) => !this.surroundings.ledger.has(key));
    this.#waiting.push(...fresh.map((verdict) => ({ verdict, failures: 0 })));
    if (hasNews || fresh.length > 0) this.#wake?.();
    if (!this.#isRunning && this.size > 0) this.surroundings.shift.spawn(this.#run());
  }

  /** Takes over what an earlier process left undelivered. The next update starts to send it. */
  inherit(verdict: Verdict): void {
    if (this.surroundings.ledger.has(verdict.key)) return;
    this.#waiting.push({ verdict, failures: 0, overdue: verdict });
  }

  /** The application is gone. */
  close(): void {
    for (const delivery of this.#waiting) delivery.lapsedAt ??= Date.now();
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    while (this.size > 0) {
      const woken = new Promise<void>((resolve) => (this.#wake = resolve));
      const due = [...this.#waiting];
      const pauseMs = await this.#round();
      for (const delivery of due) delivery.overdue ??= delivery.verdict;
      this.surroundings.onRound();
      if (this.size > 0) await Promise.race([woken, this.surroundings.shift.pause(pauseMs)]);
    }
    this.#isRunning = false;
  }

  /** Resolves to the pause before the next. */
  async #round(): Promise<number> {
    const { courier, ledger, shift } = this.surroundings;
    const pauses: number[] = [];
    this.#giveUpStale();
    for (const delivery of [...this.#waiting]) {
      if (!this.#waiting.includes(delivery)) continue;
      const quietMs = courier.quietMs(delivery.verdict);
      if (quietMs > 0) return quietMs;
      try {
        await courier.deliver(delivery.verdict, shift);
        if (!isOver(delivery)) ledger.add(delivery.verdict.key);
        this.#waiting = this.#waiting.filter((other) => other !== delivery);
      } catch (error) {
        shift.signal.throwIfAborted();
        pauses.push(retryPauseMs(delivery.verdict.service, ++delivery.failures, error));
      }
    }
    return pauses.length > 0 ? Math.min(...pauses) : 0;
  }

  #giveUpStale(): void {
    const lapsed = this.#waiting.filter(({ lapsedAt }) => lapsedAt !== undefined);
    const stale = lapsed.filter(
      ({ lapsedAt = 0 }, index) => index < lapsed.length - MAX_WAITING || Date.now() - lapsedAt > LAPSED_LIFE_MS,
    );
    this.#waiting = this.#waiting.filter((delivery) => !stale.includes(delivery));
    for (const { verdict } of stale) this.surroundings.onGiveUp(verdict);
  }
}

/** Its trigger has cleared and is armed again, so it leaves no record, and another firing is another message. */
function isOver({ verdict, lapsedAt }: Delivery): boolean {
  return lapsedAt !== undefined && !verdict.oncePer;
}
