import { Injectable } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import type { InputOf, OutputOf, planApplication } from '@windlass/bus';
import { compareManifests, manifestOf } from '@windlass/diff';
import { describeRef, jsonEqual, keyOf, maskSecretValuesIn, refOf, type KubeObject } from '@windlass/manifest';
import { Failure, sourcesOf, type Application, type Merge } from '@windlass/model';
import { deletionEffects, syncEffects } from '@windlass/plan';
import { ScriptRunner } from '@windlass/scripts';
import { isHook } from '@windlass/sync';
import pMap from 'p-map';
import { Admission, isPermitted, NotAdmitted, type Scope } from '../admission/admission.ts';
import { compareRulesFor } from '../compare/compare-rules.ts';
import { observe } from '../compare/observe.ts';
import { targetsOf, type Targets } from '../compare/targets.ts';
import { DesiredStates } from '../desired/desired-states.ts';
import { Renderer, type Rendered } from '../desired/renderer.ts';
import { isRefusal } from '../outage.ts';
import { Inspector, type Inspected } from '../queries/inspector.ts';
import { MergeRevisions, type AroundMerge } from './merge-revisions.ts';
import { replyOf, type Compared } from './reply.ts';

const COMPARISONS_AT_ONCE = 10;

type Reply = OutputOf<typeof planApplication>;

class WouldNotRender extends Failure {
  readonly reason = 'WouldNotRender';
  readonly code = 'FailedPrecondition';
}

/** An application's objects on one side of the merge. */
interface Side {
  readonly objects: readonly KubeObject[];
  readonly rendered?: Rendered;
  readonly findings?: Targets['findings'];
}

/**
 * Holds what an application's sources say before a merge against what they say after it. So drift is no part of a plan,
 * and a branch cannot have an object of the cluster shown by naming it. Nothing is sent to the cluster.
 */
@Injectable()
export class ApplicationPlanner {
  constructor(
    private readonly apps: ApplicationStore,
    private readonly admission: Admission,
    private readonly inspector: Inspector,
    private readonly desired: DesiredStates,
    private readonly revisions: MergeRevisions,
    private readonly renderer: Renderer,
    private readonly scripts: ScriptRunner,
  ) {}

  async plan({ merge, before: ref, after }: InputOf<typeof planApplication>): Promise<Reply> {
    const current = ref && (this.apps.get(ref) ?? (await this.apps.read(ref)));
    if (after) return this.#sync(current, after, merge);
    return current ? this.#deletion(current) : { changes: [], warnings: [], children: [] };
  }

  async #deletion(app: Application): Promise<Reply> {
    const inspected = await this.inspector.inspect(this.admission.locate(app));
    const owned = (await ownedBy(inspected)).map((live) => ({ before: manifestOf(live), live }));
    return replyOf(deletionEffects(app, owned), inspected.scope);
  }

  async #sync(current: Application | undefined, app: Application, merge: Merge): Promise<Reply> {
    const inspected = await this.inspector.inspect(this.admission.admit(app));
    const before: Side = current ? await this.#before(current, inspected, merge) : { objects: [] };
    const after = await this.#render(inspected, merge, 'after', before.rendered).catch((error: unknown) => {
      if (!isRefusal(error)) throw error;
      throw new WouldNotRender(maskSecretValuesIn(error.message, ...before.objects), { cause: error });
    });
    const differing = await this.#differing(before, after, inspected);
    assertSyncable(after, differing, inspected.scope);

    const count = ({ objects }: Side): number => objects.filter((object) => !isHook(object)).length;
    const { changes, warnings } = syncEffects(app, differing, { before: count(before), after: count(after) });
    const said = new Set(before.findings?.map(({ message }) => message));
    const news = (after.findings ?? []).flatMap(({ message }) => (said.has(message) ? [] : message));
    return replyOf({ changes, warnings: [...warnings, ...news] }, inspected.scope);
  }

  /** Where the sources do not render today, the merge may be what mends them. What was last applied stands in. */
  async #before(current: Application, { scope, view }: Inspected, merge: Merge): Promise<Side> {
    try {
      const held = this.desired.settled(scope.key);
      return await this.#render({ scope: this.admission.admit(current), view }, merge, 'before', held);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { objects: (await ownedBy({ scope: { ...scope, app: current }, view })).map(manifestOf) };
    }
  }

  /** With `held`, a source whose inputs are the same keeps its objects, even if it makes up new ones at each render. */
  async #render({ scope, view }: Inspected, merge: Merge, when: keyof AroundMerge, held?: Rendered): Promise<Side> {
    const apis = view.apis(scope.key);
    const revisions = (await this.revisions.of(scope, merge, held))[when];
    const rendered = await this.renderer.render({ scope, apis, sources: sourcesOf(scope.app.spec), revisions, held });
    const { objects, hooks, findings } = targetsOf(rendered, scope, apis);
    return { objects: [...objects.values(), ...hooks.filter(({ metadata }) => !metadata.name)], rendered, findings };
  }

  async #differing(earlier: Side, later: Side, { scope, view }: Inspected): Promise<Compared[]> {
    const [from, to] = [byIdentity(earlier), byIdentity(later)];
    const compare = async (key: string): Promise<Compared[]> => {
      const [before, after] = [from.get(key), to.get(key)];
      if (before && !after)
        return isPermitted(scope, refOf(before)) ? [{ before, live: view.index.get(key)?.body }] : [];
      if (!before || !after) return [{ after }];
      if (jsonEqual(before, after)) return [];
      const schema = view.apis(scope.key).resourceFor(after) && (await view.schemas.of(after));
      const input = { live: before, desired: after, schema, rules: compareRulesFor(refOf(after), scope) };
      const { modified, normalizedLive, predictedLive } = await compareManifests(input, this.scripts);
      return modified ? [{ before, after, shown: [normalizedLive, predictedLive] }] : [];
    };
    return (await pMap(new Set([...from.keys(), ...to.keys()]), compare, { concurrency: COMPARISONS_AT_ONCE })).flat();
  }
}

async function ownedBy({ scope, view }: Inspected): Promise<KubeObject[]> {
  return (await observe(scope, view, new Map())).flatMap(({ live, isCopy }) => (live && !isCopy ? [live] : []));
}

function byIdentity({ objects }: Side): Map<string, KubeObject> {
  return new Map(
    objects.map((object) => [
      keyOf(refOf(object)) + (object.metadata.name ? '' : `/${object.metadata.generateName ?? ''}`),
      object,
    ]),
  );
}

/** One such object stops the whole sync, so none of the other changes would happen. */
function assertSyncable({ findings = [] }: Side, differing: readonly Compared[], scope: Scope): void {
  const faults = findings.filter(({ type }) => type.endsWith('Error')).map(({ message }) => message);
  if (faults.length > 0) throw new WouldNotRender(faults.join('; '));
  const project = scope.project.metadata.name;
  const forbidden = differing.flatMap(({ after }) => (after && !isPermitted(scope, refOf(after)) ? refOf(after) : []));
  if (forbidden.length > 0)
    throw new NotAdmitted(forbidden.map((ref) => `${describeRef(ref)} is not permitted in project "${project}"`));
}
