import { hash } from 'node:crypto';
import { maskSecrets, refOf, toYaml, withMetadataEntries, type KubeObject, type Tracking } from '@windlass/manifest';
import { ANNOTATIONS, type ObjectChange } from '@windlass/model';
import { unifiedDiff } from './unified-diff.ts';

const MAX_DIFF_LENGTH = 200_000;

/** What sets one application's objects apart from the same objects of another, and what is hidden in them. */
export interface Marks {
  readonly instanceName: string;
  /** The destination's. */
  readonly namespace: string;
  readonly tracking: Tracking;
  readonly maskedAnnotations: readonly string[];
}

/** Undefined if the two differ in nothing but their marks. */
export function describeChange(
  before: KubeObject | undefined,
  after: KubeObject | undefined,
  marks: Marks,
): ObjectChange | undefined {
  const object = after ?? before;
  const [from = '', to = ''] = maskSecrets([before, after], marks.maskedAnnotations).map(
    (side) => side && toYaml(unmarked(side, marks)),
  );
  if (!object || from === to) return undefined;
  const { name, ...ref } = refOf(object);
  const diff = unifiedDiff(from, to);
  const place = ref.namespace === marks.namespace ? '' : ref.namespace;
  return {
    action: !before ? 'create' : after ? 'update' : 'delete',
    ...ref,
    name: name || object.metadata.generateName || '',
    diff: shortened(diff),
    likeness: hash('sha256', [place, ...diff.split('\n').map((line) => generalised(line, marks))].join('\n')),
  };
}

function unmarked(object: KubeObject, { namespace: destination, tracking }: Marks): KubeObject {
  const { trackingId, installationId, lastApplied } = ANNOTATIONS;
  const annotations = { [trackingId]: undefined, [installationId]: undefined, [lastApplied]: undefined };
  const labels = tracking.method === 'annotation' ? {} : { [tracking.labelKey]: undefined };
  const bare = withMetadataEntries(withMetadataEntries(object, 'annotations', annotations), 'labels', labels);
  const { namespace, ...metadata } = bare.metadata;
  return namespace === destination ? { ...bare, metadata } : bare;
}

/** Charts repeat the namespace and the release's name all through an object, and other lines shift the hunks. */
function generalised(line: string, { namespace, instanceName, tracking }: Marks): string {
  if (line.startsWith('@@')) return '@@';
  const own = [` namespace: ${namespace}`, ` ${tracking.labelKey}: ${instanceName}`].find((end) => line.endsWith(end));
  return own ? line.slice(0, line.lastIndexOf(':')) : line;
}

function shortened(diff: string): string {
  if (diff.length <= MAX_DIFF_LENGTH) return diff;
  const kept = diff.slice(0, diff.lastIndexOf('\n', MAX_DIFF_LENGTH));
  return `${kept}\n\\ The rest is left out: a diff is limited to ${MAX_DIFF_LENGTH} characters`;
}
