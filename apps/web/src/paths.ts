import type { ApplicationSet, ObjectMeta } from '@windlass/model';
import { path } from './api/index.ts';

export function applicationPage({ namespace, name }: { namespace?: string; name: ObjectMeta['name'] }): string {
  return namespace ? path`/applications/${namespace}/${name}` : path`/applications/${name}`;
}

export function setPage({ metadata }: ApplicationSet): string {
  return path`/applicationsets/${metadata.namespace}/${metadata.name}`;
}
