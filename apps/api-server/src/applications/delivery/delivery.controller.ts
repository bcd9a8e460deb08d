import { Controller } from '@nestjs/common';
import { ApplicationStore, DeliveryRecords, followDependencies, serverOf } from '@windlass/applications';
import { qualified, unreadinessOf, type DependencyGraph } from '@windlass/delivery';
import type { Application, RelatedApplication } from '@windlass/model';
import { Installation } from '@windlass/settings';
import type { Call, Reply } from '../../methods/method.ts';
import { Refusal } from '../../methods/refusal.ts';
import { Serves } from '../../methods/serves.ts';
import { ApplicationEvents } from '../application-events.ts';
import { ApplicationFinder, refTo } from '../application-finder.ts';
import { GetDelivery, ReleasePin } from './delivery.methods.ts';
import { shownHold, shownPin } from './shown-records.ts';

@Controller()
export class DeliveryController {
  readonly #graph: DependencyGraph;

  constructor(
    store: ApplicationStore,
    private readonly records: DeliveryRecords,
    private readonly finder: ApplicationFinder,
    private readonly installation: Installation,
    private readonly events: ApplicationEvents,
  ) {
    this.#graph = followDependencies(store, installation);
  }

  @Serves(GetDelivery)
  get({ granted: app, access }: Call<typeof GetDelivery>): Reply<typeof GetDelivery> {
    const isVisible = ({ spec, metadata }: Application): boolean =>
      access.can('applications', 'get', this.finder.policyObjectOf(spec.project, metadata));
    const holds = this.records.holds.on(app, serverOf(app, this.installation), Date.now());
    const pin = this.records.pinOf(app.metadata);
    return {
      holds: holds.map((hold) => shownHold(hold, [qualified(app.metadata)])),
      pin: pin && shownPin(pin),
      dependencies: this.#graph
        .dependenciesOf(app)
        .map(({ app: other, ...ref }) => (!other || isVisible(other) ? { ...ref, ...stateOf(other) } : ref)),
      dependents: this.#graph
        .dependentsOf(app)
        .filter(isVisible)
        .map((other) => ({ ...refTo(other), ...stateOf(other) })),
    };
  }

  @Serves(ReleasePin)
  async releasePin({ granted: app, access }: Call<typeof ReleasePin>): Promise<Reply<typeof ReleasePin>> {
    const pin = await this.records.readPin(refTo(app));
    if (!pin) throw new Refusal('NotFound', `application "${app.metadata.name}" is not pinned`);
    await this.records.remove(pin);
    this.events.record(app, access, 'ResourceUpdated', 'released the pin');
    return {};
  }
}

function stateOf(app: Application | undefined): Pick<RelatedApplication, 'state' | 'ready'> {
  const unreadiness = unreadinessOf(app);
  return { state: unreadiness ?? 'is Synced and Healthy', ready: !unreadiness };
}
