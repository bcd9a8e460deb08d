import type { KubeObject } from '@windlass/manifest';
import { asJson, declaredForm } from '../declared-form.ts';
import type { Jq } from '../ignore/rules.ts';
import { ownedManifest, recordedManifest } from '../ownership/last-applied.ts';
import { Comparison, type CompareInput, type Difference } from './comparison.ts';

/** Compares two manifests of one object by the rules that hold for a live one. `live` is the earlier manifest. */
export async function compareManifests(input: CompareInput, jq: Jq): Promise<Difference> {
  const comparison = new Comparison(input, jq);
  return comparison.difference(
    await comparison.comparable(input.live),
    asJson(await comparison.comparable(input.desired)),
  );
}

/** The manifest that a live object was made from, as far as the object tells. */
export function manifestOf(live: KubeObject): KubeObject {
  const manifest = declaredForm(recordedManifest(live) ?? ownedManifest(live, { serverSideApply: false }));
  const { namespace } = live.metadata;
  return namespace ? { ...manifest, metadata: { ...manifest.metadata, namespace } } : manifest;
}
