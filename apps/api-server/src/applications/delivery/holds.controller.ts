import { Controller } from '@nestjs/common';
import { ApplicationStore, DeliveryRecords, serverOf } from '@windlass/applications';
import { canonicalSelector, describeHold, describeTarget, Holds, isInForce } from '@windlass/delivery';
import { qualified, termsOf, type HoldTarget } from '@windlass/delivery';
import type { Application, Hold } from '@windlass/model';
import { Installation } from '@windlass/settings';
import type { Access, Action } from '../../access/access.ts';
import type { Call, Reply } from '../../methods/method.ts';
import { Refusal } from '../../methods/refusal.ts';
import { Serves } from '../../methods/serves.ts';
import { ApplicationEvents } from '../application-events.ts';
import { ApplicationFinder } from '../application-finder.ts';
import { ListHolds, PlaceHold, ReleaseHold } from './holds.methods.ts';
import { shownHold } from './shown-records.ts';
import { untilEach } from './until-each.ts';

/** Each is tried on every application at every look. */
const MOST_SELECTORS = 200;
/** With no controller to answer, the hold is in force all the same: one that starts reads the holds first. */
const ANSWER_MS = 10_000;

@Controller()
export class HoldsController {
  constructor(
    private readonly records: DeliveryRecords,
    private readonly store: ApplicationStore,
    private readonly finder: ApplicationFinder,
    private readonly installation: Installation,
    private readonly events: ApplicationEvents,
  ) {}

  @Serves(ListHolds)
  list({ access }: Call<typeof ListHolds>): Reply<typeof ListHolds> {
    const shown = this.#shown(this.records.holds, access).filter((hold) => isInForce(hold, Date.now()));
    const items = shown.filter((hold) => !!hold.applications?.length || this.#maySeeTarget(hold, access));
    return { items: items.sort((a, b) => a.until.localeCompare(b.until)) };
  }

  /** Returns once the applications say that they are held, which shows that their owners know. */
  @Serves(PlaceHold)
  async place({ granted, input, access, signal }: Call<typeof PlaceHold>): Promise<Reply<typeof PlaceHold>> {
    const draft = { ...granted.target, owner: access.username || 'anonymous', ...termsOf(input, Date.now()) };
    const held = this.#heldBy([draft]);
    if (draft.selector) {
      this.#assertMaySync(held, access);
      this.#assertRoom();
    }
    const hold = draft.selector ? { ...draft, applications: held.map(({ metadata }) => qualified(metadata)) } : draft;
    await this.records.placeHold(hold);
    const deed = `placed a hold until ${hold.until}: ${hold.reason}`;
    if (granted.application) this.events.record(granted.application, access, 'ResourceUpdated', deed);
    await untilEach(this.store, held, (app) => says(app, hold), ANSWER_MS, signal);
    return this.#shown(new Holds([hold]), access)[0] ?? draft;
  }

  @Serves(ReleaseHold)
  async release({ granted, access, signal }: Call<typeof ReleaseHold>): Promise<Reply<typeof ReleaseHold>> {
    const holds = (await this.#holdsOn(granted.target)).filter((hold) => isInForce(hold, Date.now()));
    if (holds.length === 0) throw this.#notHeld(granted.target, granted.application);
    const held = this.#heldBy(holds);
    if (granted.target.selector) this.#assertMaySync(held, access);
    for (const hold of holds) await this.records.remove(hold);
    if (granted.application) this.events.record(granted.application, access, 'ResourceUpdated', 'released a hold');
    await untilEach(this.store, held, (app) => !holds.some((hold) => says(app, hold)), ANSWER_MS, signal);
    return { items: this.#shown(new Holds(holds), access) };
  }

  /** For a selector, all that lie within the projects of the target. */
  async #holdsOn(target: HoldTarget): Promise<Hold[]> {
    const { selector, projects: scope } = target;
    if (!selector) return [await this.records.readHold(target)].filter((hold) => !!hold);
    await this.records.catchUp();
    return this.records.holds.all.filter(
      ({ selector: theirs, projects }) =>
        !!theirs &&
        canonicalSelector(theirs) === canonicalSelector(selector) &&
        (!scope || (!!projects?.length && projects.every((project) => scope.includes(project)))),
    );
  }

  #notHeld(target: HoldTarget, app: Application | undefined): Refusal {
    const [other] = app ? this.records.holds.on(app, serverOf(app, this.installation), Date.now()) : [];
    const hint = other ? `; it is held through the one on ${describeTarget(other)}` : '';
    return new Refusal('NotFound', `there is no hold on ${describeTarget(target)}${hint}`);
  }

  #heldBy(holds: Hold[]): Application[] {
    const these = new Holds(holds);
    return this.store.list().filter((app) => these.on(app, serverOf(app, this.installation), 0).length > 0);
  }

  #shown(holds: Holds, access: Access): Hold[] {
    const names = new Map(holds.all.map((hold): [Hold, string[]] => [hold, []]));
    for (const app of holds.all.length > 0 ? this.store.list() : []) {
      const on = holds.on(app, serverOf(app, this.installation), 0);
      if (on.length > 0 && this.#can(access, 'get', app))
        for (const hold of on) names.get(hold)?.push(qualified(app.metadata));
    }
    return [...names].map(([hold, applications]) => shownHold(hold, applications.sort()));
  }

  /** For a hold that holds nothing just now. */
  #maySeeTarget({ server, projects }: Hold, access: Access): boolean {
    if (server) return access.can('clusters', 'get', server);
    return (projects ?? ['*']).some((project) => access.can('applications', 'get', `${project}/*`));
  }

  #assertRoom(): void {
    const selectors = this.records.holds.all.filter((hold) => hold.selector && isInForce(hold, Date.now()));
    if (selectors.length >= MOST_SELECTORS)
      throw new Refusal('ResourceExhausted', `the limit of ${MOST_SELECTORS} holds by selector is reached`);
  }

  /** A policy may deny single applications of a project that it otherwise allows. */
  #assertMaySync(held: Application[], access: Access): void {
    if (held.every((app) => this.#can(access, 'sync', app))) return;
    throw new Refusal(
      'PermissionDenied',
      'permission denied: the selector matches an application that you may not sync',
    );
  }

  #can(access: Access, action: Action, { spec, metadata }: Application): boolean {
    return access.can('applications', action, this.finder.policyObjectOf(spec.project, metadata));
  }
}

function says({ status }: Application, hold: Hold): boolean {
  return status?.conditions?.some(({ message }) => message === describeHold(hold)) ?? false;
}
