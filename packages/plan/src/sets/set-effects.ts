import {
  controllerOf,
  decideHold,
  isOwnedBy,
  managedPartOf,
  patchFor,
  policyOf,
  repeatedNames,
  stepsOf,
  withoutAutomation,
  withoutZeros,
  type PolicySettings,
  type UpdateRules,
} from '@windlass/application-sets';
import { applyMergePatch, jsonEqual, type KubeObject } from '@windlass/manifest';
import { Application, type ApplicationSet } from '@windlass/model';

const HELD = 'Waits for windlass appset approve-deletion: more applications would go than the set allows.';

export interface SetFacts extends PolicySettings, Omit<UpdateRules, 'set'> {
  readonly set: ApplicationSet;
  readonly isDeleted: boolean;
  readonly stagesRollouts: boolean;
  /** What it generates now, if that is known, and what it would generate. */
  readonly earlier?: readonly Application[];
  readonly wanted: readonly Application[];
  /** The Applications of its namespace. */
  readonly existing: readonly Application[];
}

/** What the set would do to one Application, or why it would not. */
export interface SetEffect {
  readonly before?: Application;
  readonly after?: Application;
  readonly note?: string;
  readonly warning?: string;
  readonly error?: string;
}

/** Only what the merge brings about: where the cluster differs from the set already, that is left out. */
export async function setEffects(facts: SetFacts): Promise<SetEffect[]> {
  const [earlier, existing] = [byName(facts.earlier ?? []), byName(facts.existing)];
  const [repeated, wereRepeated] = [repeatedNames(facts.wanted), repeatedNames(facts.earlier ?? [])];
  const effects = deletions(facts);
  for (const [name, wanted] of byName(facts.wanted)) {
    if (jsonEqual(earlier.get(name), wanted) && repeated.has(name) === wereRepeated.has(name)) continue;
    if (repeated.has(name)) effects.push({ after: wanted, error: `${name} is generated more than once` });
    else effects.push(...(await placement(wanted, existing.get(name), facts)));
  }
  return effects;
}

/** The part of an Application that its set decides, as a manifest. */
export function asObject(app: Application): KubeObject {
  const { metadata, spec } = managedPartOf(app);
  const written = withoutZeros(Application, { metadata: { ...metadata, ownerReferences: [] }, spec });
  return { apiVersion: 'argoproj.io/v1alpha1', kind: 'Application', ...written } as KubeObject;
}

function deletions(facts: SetFacts): SetEffect[] {
  const { set, isDeleted } = facts;
  const [earlier, wanted] = [facts.earlier && byName(facts.earlier), byName(facts.wanted)];
  const owned = facts.existing.filter((app) => isOwnedBy(app, set) && !app.metadata.deletionTimestamp);
  const doomed = owned.filter(({ metadata: { name } }) => !wanted.has(name) && (earlier?.has(name) ?? true));
  if (!policyOf(set, facts).deletes) {
    const warningOf = ({ metadata }: Application): string =>
      `${metadata.name} is no longer generated, but stays: the set's policy forbids deletion`;
    return doomed.map((before) => ({ before, warning: warningOf(before) }));
  }
  const note = !isDeleted && decideHold(set, doomed, owned.length) ? HELD : undefined;
  return doomed.map((before) => ({ before, note }));
}

async function placement(generated: Application, live: Application | undefined, facts: SetFacts): Promise<SetEffect[]> {
  const { set, preserved, jq } = facts;
  const { name } = generated.metadata;
  const wanted = facts.stagesRollouts && stepsOf(set) ? withoutAutomation(generated) : generated;
  if (!live) return [{ after: wanted }];
  const owner = controllerOf(live);
  if (owner && !isOwnedBy(live, set)) return [{ after: wanted, error: `${name} belongs to another ${owner.kind}` }];
  const patch = await patchFor(live, wanted, { set, preserved, jq });
  if (!patch) return [];
  if (!owner || policyOf(set, facts).updates) return [{ before: live, after: applyMergePatch(live, patch) }];
  return [{ before: live, warning: `${name} would differ, but stays as it is: the set's policy forbids updates` }];
}

function byName(apps: readonly Application[]): Map<string, Application> {
  return new Map(apps.map((app) => [app.metadata.name, app]));
}
