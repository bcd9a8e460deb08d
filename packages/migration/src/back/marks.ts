// Our annotations on applications, sets and projects.
import { ANNOTATIONS } from '@windlass/model';
import { MAX_DELETIONS } from '@windlass/policy';
import { unsupported, type Examiner, type Remark, type Use } from '../findings.ts';
import { nameIn } from '../inventory.ts';

const OURS = 'windlass.dev/';

/** What follows once Argo CD ignores it. Any other annotation of ours is listed too, with no more said. */
export const CONSEQUENCES = new Map<string, string>([
  [ANNOTATIONS.autoRollback, 'a bad sync stays'],
  [ANNOTATIONS.dependsOn, 'it syncs without waiting'],
  [ANNOTATIONS.plugins, 'its applications may use any plugin'],
  [ANNOTATIONS.postRender, 'its manifests are applied without that step'],
  [ANNOTATIONS.undelivered, 'the notifications that it lists are never sent'],
  [MAX_DELETIONS, 'any number of deletions goes ahead'],
]);

interface Marked {
  metadata: { namespace?: string; name: string; annotations?: Record<string, string> };
}

export const marks: Examiner = (inventory) => {
  const usesOf = (kind: string, objects: readonly Marked[]): Use[] =>
    objects.map((object) => ({
      kind,
      name: nameIn(inventory, object),
      remarks: remarksOn(object.metadata.annotations),
    }));
  const templates = inventory.applicationSets.map(({ metadata, spec }) => ({
    metadata: { ...metadata, annotations: spec.template.metadata.annotations },
  }));
  return [
    ...usesOf('application', inventory.applications),
    ...usesOf('applicationset', [...inventory.applicationSets, ...templates]),
    ...usesOf('project', inventory.projects),
  ];
};

function remarksOn(annotations: Record<string, string> = {}): Remark[] {
  return Object.keys(annotations)
    .filter((name) => name.startsWith(OURS))
    .map((name) => unsupported([`Argo CD ignores ${name}`, CONSEQUENCES.get(name) ?? []].flat().join(', so ')));
}
