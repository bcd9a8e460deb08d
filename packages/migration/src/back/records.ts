// Holds and pins, by the applications that they keep still.
import { Holds } from '@windlass/delivery';
import { IN_CLUSTER, type Application, type Hold, type Pin } from '@windlass/model';
import { unsupported, type Remark, type Use } from '../findings.ts';
import { nameIn, type Inventory } from '../inventory.ts';

const onHold = ({ owner, until }: Hold): Remark =>
  unsupported(`Argo CD ignores the hold by ${owner} until ${until}, so syncs resume`);

const onPin = ({ historyId }: Pin): Remark =>
  unsupported(`Argo CD ignores the pin to history entry ${historyId}, so automated sync undoes the rollback`);

export function records(inventory: Inventory, now: number): Use[] {
  const holds = new Holds(inventory.holds);
  return inventory.applications.map((app) => {
    const { namespace, name } = app.metadata;
    const pins = inventory.pins.filter((pin) => pin.appNamespace === namespace && pin.application === name);
    const remarks = [...holds.on(app, serverOf(app, inventory), now).map(onHold), ...pins.map(onPin)];
    return { kind: 'application', name: nameIn(inventory, app), remarks };
  });
}

function serverOf({ spec: { destination } }: Application, { clusters }: Inventory): string | undefined {
  if (destination.server) return destination.server.replace(/\/$/, '');
  const declared = clusters.find(({ value }) => value.name === destination.name)?.value.server;
  return declared ?? (destination.name === 'in-cluster' ? IN_CLUSTER : undefined);
}
