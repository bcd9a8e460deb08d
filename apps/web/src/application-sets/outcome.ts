import { toYaml } from '@windlass/manifest';
import type { Application, ApplicationSet } from '@windlass/model';

const ORDER = ['delete', 'create', 'update', 'keep'] as const;

/** What a pass of the set would do to one application. */
export interface Outcome {
  name: string;
  action: (typeof ORDER)[number];
  live: string;
  desired: string;
}

/** Deletions first. `live` may hold applications of other sets. */
export function outcomesOf(
  set: ApplicationSet,
  live: readonly Application[],
  generated: readonly Application[],
): Outcome[] {
  const byName = (apps: readonly Application[]): Map<string, Application> =>
    new Map(apps.map((app) => [app.metadata.name, app]));
  const isOwn = ({ metadata }: Application): boolean =>
    metadata.ownerReferences?.some(({ uid }) => uid === set.metadata.uid) ?? false;
  const [have, want] = [byName(live.filter(isOwn)), byName(generated)];
  const outcomes = [...new Set([...have.keys(), ...want.keys()])].sort().map((name): Outcome => {
    const [before, after] = [have.get(name), want.get(name)];
    const texts = { live: textOf(before, after), desired: textOf(after, after) };
    const action = !after ? 'delete' : !before ? 'create' : texts.live === texts.desired ? 'keep' : 'update';
    return { name, action, ...texts };
  });
  return outcomes.sort((a, b) => ORDER.indexOf(a.action) - ORDER.indexOf(b.action));
}

/** Controllers keep annotations of their own on an application, so only those that the set writes are compared. */
function textOf(app: Application | undefined, desired: Application | undefined): string {
  if (!app) return '';
  const { name, labels, annotations: all = {} } = app.metadata;
  const written = Object.entries(all).filter(([key]) => Object.hasOwn(desired?.metadata.annotations ?? {}, key));
  return toYaml({
    metadata: { name, labels, annotations: written.length > 0 ? Object.fromEntries(written) : undefined },
    spec: app.spec,
  });
}
