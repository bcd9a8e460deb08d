import { applyMergePatch, parseJson, type Json, type KubeObject } from '@windlass/manifest';
import { ANNOTATIONS } from '@windlass/model';

/** The API sends objects as JSON text, and `null` for one that is not there. */
export function objectIn(json: string | undefined): KubeObject | undefined {
  return (parseJson(json || 'null') ?? undefined) as KubeObject | undefined;
}

/** Without the records that Kubernetes and kubectl keep of who set what, which are most of the text. */
export function withoutBookkeeping(object: KubeObject): KubeObject {
  const hasOthers = Object.keys(object.metadata.annotations ?? {}).some((key) => key !== ANNOTATIONS.lastApplied);
  const annotations: Json = hasOthers ? { [ANNOTATIONS.lastApplied]: null } : null;
  return applyMergePatch(object, { metadata: { managedFields: null, annotations } });
}
