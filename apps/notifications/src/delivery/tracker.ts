import type { KubeClient } from '@windlass/kube';
import { ANNOTATIONS, type Application } from '@windlass/model';
import { awaitsComparison, formatUndelivered, parseUndelivered, type Undelivered } from '@windlass/notification-rules';
import type { Log } from '@windlass/service';
import { nameOf, type Evaluator, type Verdict } from '../evaluation/evaluator.ts';
import type { Courier } from './courier.ts';
import { Lane } from './lane.ts';
import { Ledger } from './ledger.ts';
import type { Shift } from './shift.ts';

const MAX_BACKLOG = 100;

export interface Facilities {
  /** Writes only while the lease is held. */
  client: KubeClient;
  evaluator: Evaluator;
  courier: Courier;
  shift: Shift;
  log: Log;
}

/** Follows one application. It evaluates every version in turn, since a state that lasted a moment is news too. */
export class Tracker {
  readonly #ledger: Ledger;
  readonly #lanes = new Map<string, Lane>();
  readonly #backlog: Application[] = [];
  /** What an earlier process could not deliver, until the lanes have it. */
  readonly #inherited: Undelivered[];
  #evaluating?: Promise<void>;

  constructor(
    app: Application,
    private readonly facilities: Facilities,
  ) {
    const { client, shift, log } = facilities;
    const { namespace, name, uid } = app.metadata;
    const onError = (error: unknown): void =>
      log.warn({ app: `${namespace}/${name}`, error }, 'cannot record what was sent');
    this.#ledger = new Ledger({ namespace, name, uid }, client, shift, onError);
    this.#inherited = parseUndelivered(app.metadata.annotations?.[ANNOTATIONS.undelivered], app);
  }

  get pending(): number {
    return [...this.#lanes.values()].reduce((sum, { size }) => sum + size, 0);
  }

  observe(app: Application): void {
    this.#ledger.see(app);
    if (awaitsComparison(app) || this.#backlog.at(-1) === app) return;
    if (this.#backlog.push(app) > MAX_BACKLOG) this.#backlog.shift();
    this.#evaluating ??= this.#evaluateBacklog();
  }

  /** The application is gone. What was due of it is still delivered. */
  async close(): Promise<void> {
    await this.#evaluating;
    for (const lane of this.#lanes.values()) lane.close();
  }

  async #evaluateBacklog(): Promise<void> {
    const { evaluator, log } = this.facilities;
    for (let app; (app = this.#backlog.shift());) {
      try {
        if (this.#inherited.length > 0) await this.#inherit();
        this.#act(await evaluator.verdictsOn(app));
      } catch (error) {
        log.error({ app: nameOf(app), error }, 'cannot evaluate the triggers');
      }
    }
    this.#evaluating = undefined;
  }

  async #inherit(): Promise<void> {
    for (const { key, app } of this.#inherited.splice(0)) {
      const verdicts = await this.facilities.evaluator.verdictsOn(app);
      const verdict = verdicts.find((each) => each.key === key && each.fires);
      if (!verdict) continue;
      const lane = this.#lanes.get(laneIdOf(verdict)) ?? this.#newLane();
      this.#lanes.set(laneIdOf(verdict), lane);
      lane.inherit(verdict);
    }
  }

  #act(verdicts: Verdict[]): void {
    for (const { key, fires, oncePer } of verdicts) if (!fires && !oncePer) this.#ledger.drop(key);
    this.#ledger.forgetCrowdedOutBut(verdicts.map(({ key }) => key));
    for (const id of new Set([...this.#lanes.keys(), ...verdicts.map(laneIdOf)])) {
      const lane = this.#lanes.get(id) ?? this.#newLane();
      lane.update(verdicts.filter((verdict) => laneIdOf(verdict) === id));
      if (lane.isIdle) this.#lanes.delete(id);
      else this.#lanes.set(id, lane);
    }
    this.#recordOverdue();
  }

  /** Its trigger may clear before it arrives, and a successor would then know nothing of it. */
  #recordOverdue(): void {
    const overdue = [...this.#lanes.values()].flatMap((lane) => lane.overdue);
    this.#ledger.keepUndelivered(formatUndelivered(overdue.map(({ key, subject }) => ({ key, app: subject.app }))));
  }

  #newLane(): Lane {
    const { courier, shift, log } = this.facilities;
    const onGiveUp = ({ subject, subscription: { trigger, service } }: Verdict): void =>
      log.error({ app: nameOf(subject.app), trigger, service }, 'gave up a notification whose trigger no longer fires');
    return new Lane({ courier, shift, ledger: this.#ledger, onGiveUp, onRound: () => this.#recordOverdue() });
  }
}

function laneIdOf({ configuration, subscription }: Verdict): string {
  return [configuration.tenant, subscription.service, subscription.recipient].join(':');
}
